#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/rng.h"
#include "input/recording.h"
#include "input/replay.h"
#include "support/gadget.h"
#include "support/test.h"

/* A keyboard with only KEY_5. */
#define COIN_SLOT "N: Coin slot\nB: 01 40 00 00 00 00 00 00 00\n"
#define COIN(stamp, value) "E: " stamp " 0001 0006 " value "\nE: " stamp " 0000 0000 0\n"

struct file {
    int fd;
    char path[32];
};

static struct file file_of(const char *text)
{
    struct file file = { .fd = memfd_create("recording", 0) };

    assert_int_equal(write(file.fd, text, strlen(text)), strlen(text));
    snprintf(file.path, sizeof(file.path), "/proc/self/fd/%d", file.fd);
    return file;
}

static struct recording *read_text(const char *text, struct error *err)
{
    struct file file = file_of(text);
    struct recording *recording = recording_read(file.path, err);

    close(file.fd);
    return recording;
}

TEST(every_version_of_the_format_reads_alike_however_it_was_saved)
{
    static const char *const texts[] = {
        "N: Panel #2\nI: 0003 0eef 00a1 0210\nA: 00 -10 4095 0 0\nE: 1350644052.895553 0003 0000 "
        "431\n",
        "# EVEMU 1.3\nN: Panel #2\nI: 0003 0eef 00a1 0210\nA: 00 -10 4095 0 0 12\nL: 00 1\nS: 00 "
        "0\n"
        "E: 0.000001 0003 0000 0431\t# EV_ABS / ABS_X 431\n",
        "\xef\xbb\xbf# EVEMU 1.2\r\n\r\n  n:  Panel #2 \r\nI: 0003 0EEF 00A1 0210\r\n"
        "A:\t00  -010 4095 0 0 0 \r\ne: 0.5 3 0 431",
    };

    for (size_t i = 0; i < ARRAY_LEN(texts); i++) {
        struct error err;
        struct recording *recording = read_text(texts[i], &err);

        assert_non_null(recording);
        assert_string_equal(libevdev_get_name(recording->evdev), "Panel #2");
        assert_int_equal(libevdev_get_id_product(recording->evdev), 0xa1);
        assert_int_equal(libevdev_get_abs_minimum(recording->evdev, ABS_X), -10);
        assert_int_equal(recording->count, 1);
        assert_int_equal(recording->events[0].value, 431);
        assert_int_equal(evdev_time(&recording->events[0]), 0);
        recording_free(recording);
    }
}

TEST(a_bad_line_is_named_with_what_was_expected)
{
    static const char *const cases[][2] = {
        { "", "describes no device" },
        { "hello\n", ":1: not a line of an evemu recording" },
        { "\n\nE: 0.1 0001 0006 1\n", ":3: events come before the device's description" },
        { COIN_SLOT "E: 0.1 0001 0006\n", ":3: expected E: SECONDS TYPE CODE VALUE" },
        { COIN_SLOT "E: 0.1 0001 0006 1x\n", ":3: expected E:" },
        { COIN_SLOT "E: 0.1 0001 0006 1 1\n", ":3: expected E:" },
        { COIN_SLOT "E: 0.1 0001 0006 4294967297\n", ":3: expected E:" },
        { COIN_SLOT "E: nan 0001 0006 1\n", ":3: expected E:" },
        { COIN_SLOT "B: 01 00 00\n", ":3: expected B:" },
        { COIN_SLOT "A: 40 0 1 0 0\n", ":3: expected A:" },
        { COIN_SLOT "A: 2f 0 2000000000 0 0\n", "at most 1024 slots" },
        { COIN_SLOT COIN("0.1", "1") COIN_SLOT, ":5: a description follows the events" },
    };

    for (size_t i = 0; i < ARRAY_LEN(cases); i++) {
        struct error err;

        assert_null(read_text(cases[i][0], &err));
        assert_contains(err.message, "/proc/self/fd/");
        assert_contains(err.message, cases[i][1]);
    }
}

TEST(what_is_no_text_file_is_refused)
{
    struct error err;

    assert_null(recording_read("tests/fixtures/input/absent.evemu", &err));
    assert_contains(err.message, "absent.evemu: No such file");
    assert_null(recording_read("tests/fixtures", &err));
    assert_contains(err.message, "Is a directory");
    assert_null(recording_read("/dev/zero", &err));
    assert_contains(err.message, "/dev/zero:1: not an evemu recording");
}

TEST(a_file_over_the_limit_is_refused_unread)
{
    struct file file = file_of("not even a recording\n");
    struct error err;

    assert_int_equal(ftruncate(file.fd, (MAX_RECORDING_MEGABYTES << 20) + 1), 0);
    assert_null(recording_read(file.path, &err));
    assert_contains(err.message, "at most 64 MB");
    close(file.fd);
}

TEST(a_wall_clock_that_is_set_neither_reverses_time_nor_stalls_it)
{
    struct error err;
    struct recording *recording =
        read_text(COIN_SLOT COIN("100.0", "1") COIN("1700000000.000001", "0") COIN("50.0", "1")
                      COIN("50.25", "0"),
                  &err);

    assert_int_equal(evdev_time(&recording->events[2]), LONGEST_RECORDED_PAUSE);
    assert_int_equal(evdev_time(&recording->events[4]), LONGEST_RECORDED_PAUSE);
    assert_int_equal(evdev_time(&recording->events[6]), LONGEST_RECORDED_PAUSE + 250000);
    recording_free(recording);
}

TEST(a_replay_keeps_time_and_ends_with_everything_released)
{
    struct file file = file_of(COIN_SLOT COIN("1350644052.000000", "1")
                                   COIN("1350644052.050001", "0") COIN("1350644053.000000", "1"));
    struct transcript heard = { 0 };
    struct error err;
    struct replay *replay = replay_open(file.path, 9, 1000, transcript_sink(&heard), &err);

    assert_true(replay_advance(replay, 999));
    assert_string_equal(transcript_take(&heard), "");
    assert_true(replay_advance(replay, 51000));
    assert_string_equal(transcript_take(&heard), "press KEY_5");
    assert_true(replay_advance(replay, 900000));
    assert_string_equal(transcript_take(&heard), "release KEY_5");
    assert_int_equal(heard.last.time, 51001);
    assert_int_equal(heard.last.device, 9);
    assert_false(replay_advance(replay, 2000000));
    assert_string_equal(transcript_take(&heard), "press KEY_5, release KEY_5");
    assert_false(replay_advance(replay, 3000000));
    assert_string_equal(transcript_take(&heard), "");
    replay_close(replay);
    close(file.fd);
}

TEST(a_damaged_recording_plays_to_its_end_or_is_refused)
{
    FILE *fixture = fopen("tests/fixtures/input/two-fingers.evemu", "r");
    char clean[4096] = { 0 }, damaged[sizeof(clean)];
    int length = (int)fread(clean, 1, sizeof(clean) - 1, fixture), played = 0;
    struct rng rng = rng_seed(2);

    fclose(fixture);
    for (int round = 0; round < 500; round++) {
        memcpy(damaged, clean, sizeof(clean));
        for (int i = 0; i < 3; i++)
            damaged[rng_below(&rng, length)] = "0123456789f- \n"[rng_below(&rng, 14)];

        struct file file = file_of(damaged);
        struct transcript heard = { 0 };
        struct error err;
        struct replay *replay = replay_open(file.path, 1, 0, transcript_sink(&heard), &err);

        if (replay) {
            assert_false(replay_advance(replay, INT64_MAX));
            assert_int_equal(heard.held, 0);
            played++;
        } else {
            assert_contains(err.message, file.path);
        }
        replay_close(replay);
        close(file.fd);
    }
    assert_in_range(played, 20, 480);
}
