#include "audio/tape.h"

#include <sndfile.h>
#include <stdlib.h>

#include "base/log.h"
#include "base/util.h"

enum {
    TICK_SAMPLES = MIXER_RATE / TICKS_PER_SECOND,
    MAX_HOURS = 12, /* a WAV file holds 4 GiB */
};

struct tape {
    SNDFILE *file;
    struct mixer *mixer;
    int volume, ticks;
    struct audio_state state;
};

struct tape *tape_open(const char *path, struct error *err)
{
    SF_INFO format = { .samplerate = MIXER_RATE,
                       .channels = 1,
                       .format = SF_FORMAT_WAV | SF_FORMAT_PCM_16 };
    SNDFILE *file = sf_open(path, SFM_WRITE, &format);

    if (!file) {
        error_set(err, "cannot write sound to %s: %s", path, sf_strerror(NULL));
        return NULL;
    }
    sf_command(file, SFC_SET_UPDATE_HEADER_AUTO, NULL, SF_TRUE);

    struct tape *tape = allocate(1, sizeof(*tape));

    *tape = (struct tape){ .file = file, .state.playing = true };
    copy_text(tape->state.text, sizeof(tape->state.text), path);
    return tape;
}

void tape_close(struct tape *tape)
{
    sf_close(tape->file);
    mixer_destroy(tape->mixer);
    free(tape);
}

void tape_set_mixer(struct tape *tape, struct mixer *mixer)
{
    mixer_destroy(tape->mixer);
    tape->mixer = mixer;
}

void tape_set_volume(struct tape *tape, int volume)
{
    tape->volume = volume;
}

void tape_play(struct tape *tape, const struct sound_list *sounds)
{
    mixer_play(tape->mixer, sounds);
}

static bool write_tick(struct tape *tape, struct error *err)
{
    int16_t samples[TICK_SAMPLES];

    if (tape->ticks++ == SECONDS(MAX_HOURS * 3600))
        return error_set(err, "it holds at most %d hours", MAX_HOURS);
    mixer_set_volume(tape->mixer, tape->volume);
    mixer_render(tape->mixer, samples, TICK_SAMPLES);
    if (sf_write_short(tape->file, samples, TICK_SAMPLES) != TICK_SAMPLES)
        return error_set(err, "%s", sf_strerror(tape->file));
    return true;
}

void tape_tick(struct tape *tape)
{
    struct error err;

    if (!tape->state.playing || write_tick(tape, &err))
        return;
    error_prefix(&err, "stopped writing sound to %s", tape->state.text);
    log_warning("%s", err.message);
    tape->state.playing = false;
    copy_text(tape->state.text, sizeof(tape->state.text), err.message);
}

struct audio_state tape_state(const struct tape *tape)
{
    return tape->state;
}
