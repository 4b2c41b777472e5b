#include "audio/card.h"

#include <alsa/asoundlib.h>

enum {
    CHANNELS = 2,
    PERIODS = 4, /* as snd_pcm_set_params() asks for */
    PERIOD_USEC = 9000,
    MAX_FEED = MIXER_RATE * 40 / 1000,
    WAIT_MSEC = 50,
    NAME_SIZE = 160,
};

#define STALL_USEC (2 * USEC_PER_SECOND)

struct card {
    snd_pcm_t *pcm;
    usec idle_since; /* 0 while it takes sound */
    char name[NAME_SIZE];
};

/* ALSA prints several lines for every device that it cannot open. */
static void ignore_message(const char *file, int line, const char *function, int code,
                           const char *format, va_list arguments)
{
    (void)file, (void)line, (void)function, (void)code, (void)format, (void)arguments;
}

static bool read_card_info(snd_config_t *config, int number, snd_ctl_card_info_t *info)
{
    char name[NAME_SIZE];
    snd_ctl_t *control;

    snprintf(name, sizeof(name), "hw:%d", number);
    if (snd_ctl_open_lconf(&control, name, 0, config) < 0)
        return false;

    bool known = snd_ctl_card_info(control, info) == 0;

    snd_ctl_close(control);
    return known;
}

/*
 * Most cards play through dmix, whose own periods make a buffer of 43 ms at the least.
 * Returns how many cards it could reach.
 */
static int shorten_dmix_periods(snd_config_t *config)
{
    snd_ctl_card_info_t *info;
    snd_input_t *input;
    char text[NAME_SIZE];
    int reached = 0;

    snd_ctl_card_info_alloca(&info);
    for (int number = -1; snd_card_next(&number) == 0 && number >= 0;) {
        if (!read_card_info(config, number, info))
            continue;
        reached++;
        snprintf(text, sizeof(text), "defaults.dmix.\"%s\" { period_time %d periods %d }",
                 snd_ctl_card_info_get_id(info), PERIOD_USEC, PERIODS);
        if (snd_input_buffer_open(&input, text, -1) == 0) {
            snd_config_load(config, input);
            snd_input_close(input);
        }
    }
    return reached;
}

/* Drivers start muted and at their lowest, and stay so where alsa-utils is not installed. */
static void raise_untouched_master(int number)
{
    char name[NAME_SIZE];
    snd_mixer_t *controls;
    snd_mixer_selem_id_t *id;
    snd_mixer_elem_t *master;
    long lowest, highest, level;
    int on;

    snd_mixer_selem_id_alloca(&id);
    snd_mixer_selem_id_set_name(id, "Master");
    snprintf(name, sizeof(name), "hw:%d", number);
    if (snd_mixer_open(&controls, 0) < 0)
        return;
    if (snd_mixer_attach(controls, name) == 0 &&
        snd_mixer_selem_register(controls, NULL, NULL) == 0 && snd_mixer_load(controls) == 0 &&
        (master = snd_mixer_find_selem(controls, id)) &&
        snd_mixer_selem_get_playback_switch(master, SND_MIXER_SCHN_MONO, &on) == 0 && !on &&
        snd_mixer_selem_get_playback_volume_range(master, &lowest, &highest) == 0 &&
        snd_mixer_selem_get_playback_volume(master, SND_MIXER_SCHN_MONO, &level) == 0 &&
        level == lowest) {
        snd_mixer_selem_set_playback_dB_all(master, 0, -1);
        snd_mixer_selem_set_playback_switch_all(master, 1);
    }
    snd_mixer_close(controls);
}

/* The card behind a stream, or -1 when it is all software. */
static int card_number(snd_pcm_t *pcm)
{
    snd_pcm_info_t *info;

    snd_pcm_info_alloca(&info);
    return snd_pcm_info(pcm, info) == 0 ? snd_pcm_info_get_card(info) : -1;
}

static struct card *open_device(snd_config_t *config, const char *device, struct error *err)
{
    struct card *card = allocate(1, sizeof(*card));
    snd_ctl_card_info_t *info;
    int code =
        snd_pcm_open_lconf(&card->pcm, device, SND_PCM_STREAM_PLAYBACK, SND_PCM_NONBLOCK, config);

    if (code >= 0)
        code = snd_pcm_set_params(card->pcm, SND_PCM_FORMAT_S16, SND_PCM_ACCESS_RW_INTERLEAVED,
                                  CHANNELS, MIXER_RATE, true, PERIODS * PERIOD_USEC);
    if (code < 0) {
        error_set(err, "cannot open %s: %s", device, snd_strerror(code));
        card_close(card);
        return NULL;
    }

    int number = card_number(card->pcm);

    snd_ctl_card_info_alloca(&info);
    copy_text(card->name, sizeof(card->name), device);
    if (number >= 0 && read_card_info(config, number, info)) {
        snprintf(card->name, sizeof(card->name), "%s (%s)", device,
                 snd_ctl_card_info_get_name(info));
        raise_untouched_master(number);
    }
    return card;
}

/* The default is card 0 unless the operator says otherwise, and that may be a microphone. */
static struct card *open_any(snd_config_t *config, struct error *err)
{
    struct card *card = open_device(config, "default", err);
    snd_ctl_card_info_t *info;
    char device[NAME_SIZE];

    snd_ctl_card_info_alloca(&info);
    error_set(err, "no sound card is plugged in, or this user is not in the audio group");
    for (int number = -1; !card && snd_card_next(&number) == 0 && number >= 0;) {
        if (!read_card_info(config, number, info))
            continue;
        snprintf(device, sizeof(device), "sysdefault:CARD=%s", snd_ctl_card_info_get_id(info));
        card = open_device(config, device, err);
    }
    return card;
}

/* A card that udev hands over in the middle of this would keep its long periods. */
static struct card *open_with_short_periods(snd_config_t *config, const char *device,
                                            struct error *err)
{
    for (;;) {
        int reached = shorten_dmix_periods(config);
        struct card *card = *device ? open_device(config, device, err) : open_any(config, err);

        if (!card || shorten_dmix_periods(config) <= reached)
            return card;
        card_close(card);
    }
}

struct card *card_open(const char *device, struct error *err)
{
    snd_config_t *config = NULL;
    snd_config_update_t *files = NULL;

    snd_lib_error_set_local(ignore_message);

    /* Read afresh, since ALSA's shared copy describes only the cards that it first saw. */
    int code = snd_config_update_r(&config, &files, NULL);

    if (code < 0) {
        error_set(err, "cannot read ALSA's configuration: %s", snd_strerror(code));
        return NULL;
    }

    struct card *card = open_with_short_periods(config, device, err);

    snd_config_delete(config);
    if (files)
        snd_config_update_free(files);
    snd_config_update_free_global();
    return card;
}

void card_close(struct card *card)
{
    if (card && card->pcm)
        snd_pcm_close(card->pcm);
    free(card);
}

const char *card_name(const struct card *card)
{
    return card->name;
}

void card_wait(struct card *card)
{
    snd_pcm_wait(card->pcm, WAIT_MSEC); /* card_feed() meets the same errors. */
}

/* Returns the frames written, or an error code. */
static snd_pcm_sframes_t top_up(snd_pcm_t *pcm, struct mixer *mixer)
{
    int16_t samples[MAX_FEED], frames[MAX_FEED][CHANNELS];
    snd_pcm_sframes_t room = snd_pcm_avail(pcm);

    if (room <= 0)
        return room;

    int count = room < MAX_FEED ? (int)room : MAX_FEED;

    mixer_render(mixer, samples, count);
    for (int i = 0; i < count; i++)
        frames[i][0] = frames[i][1] = samples[i];
    return snd_pcm_writei(pcm, frames, count);
}

bool card_feed(struct card *card, struct mixer *mixer, usec now, struct error *err)
{
    snd_pcm_sframes_t result = top_up(card->pcm, mixer);

    /* After a suspend, snd_pcm_recover() could sleep without end for a resume. Start anew. */
    if (result == -EPIPE || result == -ESTRPIPE) {
        result = snd_pcm_prepare(card->pcm);
        if (result == 0)
            result = top_up(card->pcm, mixer);
    }
    if (result < 0 && result != -EAGAIN && result != -EINTR && result != -EPIPE)
        return error_set(err, "lost %s: %s", card->name, snd_strerror((int)result));

    /* Behind dmix, a card that has been pulled out may only seem full. */
    if (result > 0)
        card->idle_since = 0;
    else if (card->idle_since == 0)
        card->idle_since = now;
    else if (now - card->idle_since >= STALL_USEC)
        return error_set(err, "lost %s: it has stopped taking sound", card->name);
    return true;
}
