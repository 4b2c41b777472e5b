#include <malloc.h>

#include "audio/limiter.h"
#include "base/rng.h"
#include "fixture.h"

/* Levels are shares of full scale. */
struct heard {
    double peak, hertz;
    double jump;    /* the largest between neighbouring samples */
    double seconds; /* until the last sample that is not silence */
};

static struct heard hear(struct mixer *mixer, double seconds)
{
    struct heard heard = { 0 };
    int16_t sample, last = 0;
    int rises = 0;

    for (int i = 0; i < seconds * MIXER_RATE; i++, last = sample) {
        mixer_render(mixer, &sample, 1);
        heard.peak = fmax(heard.peak, abs(sample) / 32767.0);
        heard.jump = i ? fmax(heard.jump, abs(sample - last) / 32767.0) : 0;
        heard.seconds = sample ? (double)i / MIXER_RATE : heard.seconds;
        rises += last < 0 && sample >= 0;
    }
    heard.hertz = rises / seconds;
    return heard;
}

/* The largest jump that a clean tone makes, and a little more. */
static double smooth(double hertz, double level)
{
    return 1.1 * level * 2 * M_PI * hertz / MIXER_RATE;
}

static struct mixer *loud_mixer(struct scratch_path assets)
{
    struct mixer *mixer = mixer_create(assets.text, NULL);

    mixer_set_volume(mixer, 100);
    assert_true(hear(mixer, 0.03).peak == 0);
    return mixer;
}

static void cue(struct mixer *mixer, const char *name, int semitones)
{
    mixer_play(mixer, &(struct sound_list){ .count = 1, .cues = { { name, semitones } } });
}

static void loop(struct mixer *mixer, const char *tune)
{
    mixer_play(mixer, &(struct sound_list){ .tune = tune });
}

TEST(a_cue_starts_at_once_and_plays_once_at_its_own_level)
{
    struct mixer *mixer = loud_mixer(tone_assets());

    cue(mixer, "beep", 0);
    assert_near(hear(mixer, 0.004).peak, 0.5, 0.01);
    assert_near(hear(mixer, 2).seconds, 0.5, 0.005);
    mixer_destroy(mixer);
}

TEST(semitones_shift_the_pitch)
{
    struct mixer *mixer = loud_mixer(tone_assets());

    for (int semitones = -12; semitones <= 12; semitones++) {
        double hertz = 500 * exp2(semitones / 12.0);

        cue(mixer, "beep", semitones);
        hear(mixer, 0.01);

        struct heard heard = hear(mixer, 0.2);

        assert_near(heard.hertz, hertz, 6);
        assert_true(heard.jump < smooth(hertz, 0.5));
        assert_near(hear(mixer, 1).seconds + 0.21, 0.5 * 500 / hertz, 0.005);
    }
    mixer_destroy(mixer);
}

TEST(files_of_any_rate_channels_and_encoding_sound_alike)
{
    static const int formats[][3] = {
        { 8000, 1, SF_FORMAT_PCM_U8 },
        { 44100, 2, SF_FORMAT_PCM_16 },
        { 48000, 6, SF_FORMAT_PCM_24 },
        { 192000, 2, SF_FORMAT_FLOAT },
    };
    struct scratch_path assets = tone_assets();

    for (size_t i = 0; i < ARRAY_LEN(formats); i++) {
        const int *format = formats[i];
        struct mixer *mixer = loud_mixer(assets);

        write_tone(assets.text,
                   (struct tone){ "own", 440, 0.5, 0.5, format[0], format[1], format[2] });
        cue(mixer, "own", 0);

        struct heard heard = hear(mixer, 0.4);

        assert_near(heard.hertz, 440, 5);
        assert_near(heard.peak, 0.5, 0.02);
        assert_near(hear(mixer, 0.2).seconds, 0.1, 0.005);
        loop(mixer, "own");
        assert_near(hear(mixer, 1).hertz, 440, 5);
        mixer_destroy(mixer);
    }
}

TEST(a_file_stands_in_for_the_sound_of_its_name_and_no_other)
{
    struct scratch_path assets = tone_assets(), high = tone_path(assets.text, "high");
    struct sound_files files = { 1, { { allocate_text("beep"), high.text } } };
    struct mixer *mixer = mixer_create(assets.text, &files);

    free(files.files[0].name);
    mixer_set_volume(mixer, 100);
    cue(mixer, "beep", 0);
    assert_near(hear(mixer, 0.1).hertz, 300, 11);
    hear(mixer, 0.1);
    cue(mixer, "low", 0);
    assert_near(hear(mixer, 0.1).hertz, 200, 11);
    mixer_destroy(mixer);
}

TEST(identical_cues_in_one_tick_sound_once)
{
    struct mixer *mixer = loud_mixer(tone_assets());

    for (int i = 0; i < 5; i++)
        cue(mixer, "beep", 0);
    assert_near(hear(mixer, 0.1).peak, 0.5, 0.01);
    cue(mixer, "beep", 0);
    assert_true(hear(mixer, 0.1).peak > 0.8);
    mixer_destroy(mixer);
}

TEST(an_overload_is_turned_down_smoothly_and_the_level_returns)
{
    struct mixer *mixer = loud_mixer(tone_assets());

    /* Ten cycles apart, so the tones add up in phase to five times full scale. */
    for (int i = 0; i < 10; i++) {
        cue(mixer, "beep", 0);
        hear(mixer, 0.02);
    }

    struct heard heard = hear(mixer, 0.2);

    assert_near(heard.peak, LIMITER_CEILING, 0.001);
    assert_true(heard.jump < smooth(500, LIMITER_CEILING));
    hear(mixer, 0.6);
    cue(mixer, "beep", 0);
    assert_near(hear(mixer, 0.1).peak, 0.5, 0.01);
    mixer_destroy(mixer);
}

TEST(no_flood_of_cues_clips_or_allocates)
{
    struct mixer *mixer = loud_mixer(tone_assets());
    struct sound_list sounds = { .count = 1, .cues = { { "beep", 0 } }, .tune = "low" };
    struct rng rng = rng_seed(1);

    mixer_play(mixer, &sounds);
    hear(mixer, 0.01);

    size_t in_use = mallinfo2().uordblks;

    for (int tick = 0; tick < 200; tick++) {
        sounds.count = 0;
        for (int cues = rng_chance(&rng, 0.2f) ? 40 : 0; cues > 0; cues--)
            sound_play_pitched(&sounds, "beep", rng_below(&rng, 200) - 100);
        mixer_play(mixer, &sounds);
        assert_true(hear(mixer, rng_between(&rng, 0.001f, 0.03f)).peak < LIMITER_CEILING + 1e-4);
    }
    assert_int_equal(mallinfo2().uordblks, in_use);
    mixer_destroy(mixer);
}

TEST(half_the_volume_is_12_db_down_and_zero_is_silence)
{
    struct mixer *mixer = loud_mixer(tone_assets());

    cue(mixer, "beep", 0);
    hear(mixer, 0.0123);
    mixer_set_volume(mixer, 50);
    assert_true(hear(mixer, 0.05).jump < smooth(500, 0.5));
    assert_near(hear(mixer, 0.05).peak, 0.125, 0.002);
    mixer_set_volume(mixer, 0);
    hear(mixer, 0.02);
    assert_true(hear(mixer, 0.1).peak == 0);
    mixer_destroy(mixer);
}

TEST(a_tune_loops_without_a_seam_under_the_effects)
{
    struct mixer *mixer = loud_mixer(tone_assets());

    loop(mixer, "low");

    struct heard heard = hear(mixer, 3);

    assert_near(heard.hertz, 200, 1);
    assert_near(heard.peak, 0.15, 0.01);
    assert_true(heard.jump < smooth(200, heard.peak));
    mixer_destroy(mixer);
}

TEST(a_tune_fades_into_the_next_and_into_silence)
{
    struct mixer *mixer = loud_mixer(tone_assets());

    loop(mixer, "low");
    hear(mixer, 0.1012);
    loop(mixer, "high");
    assert_near(hear(mixer, 0.2).hertz, 200, 6);
    assert_true(hear(mixer, 0.2).jump < smooth(300, 0.15));
    assert_near(hear(mixer, 0.5).hertz, 300, 3);
    loop(mixer, NULL);
    assert_near(hear(mixer, 1).seconds, 0.3, 0.01);
    mixer_destroy(mixer);
}

TEST(a_sound_that_cannot_be_read_is_logged_once_and_the_rest_play)
{
    static const char *const names[] = { "absent", "garbled", "empty" };
    struct scratch_path assets = tone_assets();
    struct mixer *mixer = loud_mixer(assets);

    scratch_write(tone_path(assets.text, "garbled").text, "RIFF and then nonsense", 22);
    write_tone(assets.text, (struct tone){ .name = "empty" });
    for (size_t i = 0; i < ARRAY_LEN(names); i++) {
        scratch_log_begin();
        cue(mixer, names[i], 0);
        cue(mixer, names[i], 0);
        loop(mixer, names[i]);

        struct heard heard = hear(mixer, 0.05);
        char *log = scratch_log_end();

        assert_true(heard.peak == 0);
        assert_contains(log, names[i]);
        assert_ptr_equal(strchr(log, '\n'), strrchr(log, '\n'));
        free(log);
    }
    cue(mixer, "beep", 0);
    assert_near(hear(mixer, 0.1).peak, 0.5, 0.01);
    mixer_destroy(mixer);
}

TEST(an_overlong_effect_is_cut_short_with_a_warning)
{
    struct scratch_path assets = tone_assets();
    struct mixer *mixer = loud_mixer(assets);

    write_tone(assets.text, (struct tone){ "speech", 200, 0.5, 12, .rate = 8000 });
    scratch_log_begin();
    cue(mixer, "speech", 0);

    char *log = scratch_log_end();

    assert_contains(log, "at most 10 seconds");
    assert_near(hear(mixer, 11).seconds, 10, 0.01);
    free(log);
    mixer_destroy(mixer);
}
