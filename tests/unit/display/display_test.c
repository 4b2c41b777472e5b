#include "display/display.h"

#include "support/test.h"

static const struct damage_rects corner = { 1, { { 0, 0, 16, 16 } } };

static struct display *open_headless(int width, int height, struct error *err)
{
    struct display_options options = {
        .kind = DISPLAY_HEADLESS,
        .width = width,
        .height = height,
        .unpaced = true,
    };

    return display_open(NULL, &options, (struct display_listener){ 0 }, err);
}

TEST(headless_is_720p_and_opens_no_local_controls)
{
    struct error err;
    struct display *display = open_headless(0, 0, &err);
    const struct display_info *info = display_info(display);

    assert_string_equal(info->backend, "headless");
    assert_true(info->connected);
    assert_false(info->local);
    assert_int_equal(info->width, 1280);
    assert_int_equal(info->height, 720);
    display_close(display);
}

TEST(headless_ages_two_buffers_as_a_real_screen_does)
{
    static const int ages[] = { 0, 0, 2, 2, 2 };
    struct error err;
    struct display *display = open_headless(160, 120, &err);
    struct pixels buffer;

    assert_true(display_is_blank(display));
    for (int i = 0; i < ARRAY_COUNT(ages); i++) {
        assert_true(display_acquire(display, &buffer));
        assert_int_equal(buffer.age, ages[i]);
        assert_int_equal(*(int *)buffer.data, ages[i] ? i - 2 : 0);
        *(int *)buffer.data = i;
        display_present(display, &corner);
        assert_false(display_is_blank(display));
    }
    display_close(display);
}

TEST(sizes_are_accepted_either_way_round_up_to_the_limits)
{
    static const int sizes[][2] = { { 160, 120 }, { 120, 160 }, { 7680, 4320 }, { 4320, 7680 } };
    struct error err;

    for (int i = 0; i < ARRAY_COUNT(sizes); i++) {
        struct display *display = open_headless(sizes[i][0], sizes[i][1], &err);

        assert_non_null(display);
        assert_int_equal(display_info(display)->width, sizes[i][0]);
        display_close(display);
    }
}

TEST(a_size_past_the_limits_is_refused_with_the_limits)
{
    static const int sizes[][2] = {
        { 159, 120 }, { 160, 119 }, { 7681, 4320 }, { 7680, 4321 }, { 800, 0 }, { -800, 600 },
    };
    struct error err;

    for (int i = 0; i < ARRAY_COUNT(sizes); i++) {
        assert_null(open_headless(sizes[i][0], sizes[i][1], &err));
        assert_contains(err.message, "160x120 to 7680x4320");
    }
}

TEST(a_screen_that_is_off_lends_nothing_and_is_painted_afresh_afterwards)
{
    struct error err;
    struct display *display = open_headless(160, 120, &err);
    struct pixels buffer;

    for (int i = 0; i < 2; i++) {
        display_acquire(display, &buffer);
        display_present(display, &corner);
    }
    display_set_power(display, false);
    assert_false(display_acquire(display, &buffer));
    display_set_power(display, true);
    assert_true(display_is_blank(display));
    assert_true(display_acquire(display, &buffer));
    assert_int_equal(buffer.age, 0);
    display_close(display);
}

static void close_in_frame(void *context, usec shown_at)
{
    struct display **display = context;

    (void)shown_at;
    display_close(*display);
    *display = NULL;
}

TEST(a_display_may_be_closed_from_within_its_own_frame)
{
    struct display *display;
    struct error err;
    sd_event *loop;

    assert_true(sd_event_new(&loop) >= 0);
    display = display_open(loop, &(struct display_options){ .kind = DISPLAY_HEADLESS },
                           (struct display_listener){ &display, .frame = close_in_frame }, &err);
    assert_non_null(display);
    while (display)
        assert_true(sd_event_run(loop, UINT64_MAX) >= 0);
    assert_int_equal(sd_event_run(loop, 0), 0);
    sd_event_unref(loop);
}
