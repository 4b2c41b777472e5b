#include "audio/audio.h"

#include "fixture.h"

static const struct sound_list beep = { .count = 1, .cues = { { "beep", 0 } } };

/* Records half a second, and returns its peak. */
static double record(bool awake)
{
    struct scratch_path assets = tone_assets(), path = scratch_join(assets.text, "out.wav");
    struct error err;
    struct audio *audio =
        audio_open(&(struct audio_options){ assets.text, path.text, false }, &err);
    SF_INFO format = { 0 };
    double peak;

    audio_configure(audio, 100, "", awake);
    audio_play(audio, &beep);
    for (int i = 0; i < SECONDS(0.5); i++)
        audio_tick(audio);
    assert_true(audio_state(audio).playing);

    SNDFILE *file = sf_open(path.text, SFM_READ, &format);

    assert_int_equal(format.frames, format.samplerate / 2);
    sf_command(file, SFC_CALC_NORM_SIGNAL_MAX, &peak, sizeof(peak));
    sf_close(file);
    audio_close(audio);
    return peak;
}

TEST(the_file_keeps_game_time_and_is_whole_before_it_is_closed)
{
    assert_near(record(true), 0.5, 0.01);
}

TEST(a_closed_kiosk_records_silence)
{
    assert_true(record(false) == 0);
}

TEST(a_file_that_cannot_be_written_is_an_error_that_names_it)
{
    struct scratch_path path = scratch_join(scratch_folder().text, "absent/out.wav");
    struct error err;

    assert_null(audio_open(&(struct audio_options){ "", path.text, false }, &err));
    assert_contains(err.message, path.text);
}

TEST(with_no_output_no_sound_is_even_looked_for)
{
    struct error err;
    struct audio *audio = audio_open(&(struct audio_options){ .assets_dir = "absent" }, &err);

    scratch_log_begin();
    audio_configure(audio, 100, "", true);
    audio_play(audio, &beep);
    audio_tick(audio);

    char *log = scratch_log_end();

    assert_string_equal(log, "");
    assert_false(audio_state(audio).playing);
    free(log);
    audio_close(audio);
}
