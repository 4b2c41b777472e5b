/* ALSA's own file and null plugins play the card. Its faults are put in at snd_pcm_avail(). */
#include "audio/card.h"

#include <alsa/asoundlib.h>
#include <sched.h>

#include "audio/audio.h"
#include "fixture.h"

static struct {
    int count;
    snd_pcm_sframes_t answer;
} fault;

snd_pcm_sframes_t snd_pcm_avail(snd_pcm_t *pcm)
{
    if (fault.count == 0)
        return snd_pcm_avail_update(pcm);
    fault.count--;
    return fault.answer;
}

struct bench {
    struct scratch_path assets, played;
    struct mixer *mixer;
    struct card *card;
    struct error err;
};

static void configure_alsa(const struct bench *bench, const char *device)
{
    struct scratch_path path = scratch_join(bench->assets.text, "alsa.conf");
    char text[512];

    snprintf(text, sizeof(text), "pcm.%s { type file file \"%s\" slave.pcm { type null } }", device,
             bench->played.text);
    scratch_write(path.text, text, strlen(text));
    setenv("ALSA_CONFIG_PATH", path.text, true);
}

static struct bench open_bench(void)
{
    struct bench bench = { .assets = tone_assets() };

    fault.count = 0;
    bench.played = scratch_join(bench.assets.text, "played.raw");
    configure_alsa(&bench, "default");
    bench.mixer = mixer_create(bench.assets.text, NULL);
    mixer_set_volume(bench.mixer, 100);
    mixer_play(bench.mixer, &(struct sound_list){ .tune = "low" });
    bench.card = card_open("", &bench.err);
    assert_non_null(bench.card);
    return bench;
}

static bool feed(struct bench *bench, double seconds)
{
    return card_feed(bench->card, bench->mixer, (usec)(seconds * USEC_PER_SECOND), &bench->err);
}

/* Returns the milliseconds that were played, which must be the tune on both channels. */
static int close_bench(struct bench *bench)
{
    size_t length;
    int peak = 0;

    card_close(bench->card);
    mixer_destroy(bench->mixer);

    int16_t(*frames)[2] = (void *)scratch_read(bench->played.text, &length);
    int count = (int)(length / sizeof(*frames));

    for (int i = 0; i < count; i++) {
        assert_int_equal(frames[i][0], frames[i][1]);
        peak = max_int(peak, frames[i][0]);
    }
    assert_true(count == 0 || peak > 1000);
    free(frames);
    return count * 1000 / MIXER_RATE;
}

TEST(an_empty_buffer_takes_less_than_40_ms)
{
    struct bench bench = open_bench();

    assert_string_equal(card_name(bench.card), "default");
    assert_true(feed(&bench, 1));
    assert_in_range(close_bench(&bench), 30, 39);
}

TEST(an_underrun_or_a_suspend_is_refilled_at_once)
{
    static const int codes[] = { -EPIPE, -ESTRPIPE };

    for (size_t i = 0; i < ARRAY_LEN(codes); i++) {
        struct bench bench = open_bench();

        fault.count = 1;
        fault.answer = codes[i];
        assert_true(feed(&bench, 1));
        assert_in_range(close_bench(&bench), 30, 39);
    }
}

TEST(a_card_that_vanishes_is_given_up)
{
    struct bench bench = open_bench();

    fault.count = 1;
    fault.answer = -ENODEV;
    assert_false(feed(&bench, 1));
    assert_string_equal(bench.err.message, "lost default: No such device");
    close_bench(&bench);
}

TEST(a_card_that_takes_nothing_for_two_seconds_is_given_up)
{
    static const int answers[] = { 0, -EAGAIN, -EPIPE };

    for (size_t i = 0; i < ARRAY_LEN(answers); i++) {
        struct bench bench = open_bench();

        fault.answer = answers[i];
        fault.count = 100;
        assert_true(feed(&bench, 1) && feed(&bench, 2.9));
        fault.count = 0;
        assert_true(feed(&bench, 3));
        fault.count = 100;
        assert_true(feed(&bench, 10) && feed(&bench, 11.9));
        assert_false(feed(&bench, 12));
        assert_contains(bench.err.message, "stopped taking sound");
        close_bench(&bench);
    }
}

TEST(a_missing_device_is_named_quietly_and_found_once_it_exists)
{
    struct bench bench = open_bench();

    card_close(bench.card);
    scratch_log_begin();
    bench.card = card_open("horn", &bench.err);

    char *log = scratch_log_end();

    assert_null(bench.card);
    assert_contains(bench.err.message, "cannot open horn");
    assert_string_equal(log, "");
    free(log);

    configure_alsa(&bench, "horn");
    bench.card = card_open("horn", &bench.err);
    assert_non_null(bench.card);
    close_bench(&bench);
}

TEST(a_change_of_theme_leaves_the_card_open)
{
    struct bench bench = { .assets = tone_assets(), .played = { "/dev/null" } };
    struct sound_files files = { 1, { { (char[]){ "beep" }, bench.assets.text } } };

    configure_alsa(&bench, "default");

    struct audio *audio =
        audio_open(&(struct audio_options){ bench.assets.text, .speaker = true }, &bench.err);

    audio_configure(audio, 100, "", true);
    while (strcmp(audio_state(audio).text, "starting") == 0)
        sched_yield();
    for (int i = 0; i < 100; i++) {
        audio_use_files(audio, &files);
        assert_true(audio_state(audio).playing);
    }
    audio_close(audio);
}

TEST(a_broken_alsa_configuration_is_an_error_and_no_more)
{
    struct scratch_path path = scratch_join(scratch_folder().text, "alsa.conf");
    struct error err;

    scratch_write(path.text, "pcm.default {{", 14);
    setenv("ALSA_CONFIG_PATH", path.text, true);
    assert_null(card_open("", &err));
    assert_contains(err.message, "ALSA's configuration");
}
