#include "input/twins.h"
#include "support/gadget.h"
#include "support/test.h"

static bool match(struct gadget a, const char *a_phys, struct gadget b, const char *b_phys)
{
    a.phys = a_phys;
    b.phys = b_phys;

    struct libevdev *first = gadget_create(&a), *second = gadget_create(&b);
    bool matched = twins_match(first, second);

    assert_int_equal(twins_match(second, first), matched);
    libevdev_free(first);
    libevdev_free(second);
    return matched;
}

static bool passes(struct twin *self, const struct twin *other, enum input_type type, int id,
                   int msec)
{
    struct player_event event = { type, msec * USEC_PER_MSEC, .id = id, .code = BTN_LEFT };

    return twin_admits(self, other, &event);
}

TEST(twins_are_a_touch_node_and_an_absolute_mouse_on_one_plug)
{
    struct gadget other_model = gadget_absolute_mouse;

    other_model.product = 2;
    assert_true(match(gadget_multitouch, "usb-1/input0", gadget_absolute_mouse, "usb-1/input1"));
    assert_true(match(gadget_single_touch, NULL, gadget_button_panel, NULL));
    assert_false(match(gadget_multitouch, "usb-1/input0", gadget_absolute_mouse, "usb-1.2/input1"));
    assert_false(match(gadget_multitouch, NULL, other_model, NULL));
    assert_false(match(gadget_multitouch, NULL, gadget_multitouch, NULL));
    assert_false(match(gadget_multitouch, NULL, gadget_mouse, NULL));
}

TEST(the_mouse_copy_of_a_long_touch_is_dropped_to_its_end)
{
    struct twin touch = { 0 }, mouse = { 0 };

    assert_true(passes(&touch, &mouse, INPUT_DOWN, 0, 1000));
    assert_false(passes(&mouse, &touch, INPUT_POINT, 0, 1001));
    assert_false(passes(&mouse, &touch, INPUT_PRESS, 0, 1001));
    assert_false(passes(&mouse, &touch, INPUT_POINT, 0, 5000));
    assert_true(passes(&touch, &mouse, INPUT_UP, 0, 9000));
    assert_false(passes(&mouse, &touch, INPUT_RELEASE, 0, 9001));
}

TEST(a_touch_that_the_mouse_reports_first_counts_once_and_other_fingers_still_count)
{
    struct twin touch = { 0 }, mouse = { 0 };

    assert_true(passes(&mouse, &touch, INPUT_PRESS, 0, 1000));
    assert_false(passes(&touch, &mouse, INPUT_DOWN, 3, 1001));
    assert_true(passes(&touch, &mouse, INPUT_DOWN, 4, 1002));
    assert_false(passes(&touch, &mouse, INPUT_MOVE, 3, 1500));
    assert_true(passes(&touch, &mouse, INPUT_UP, 4, 1600));
    assert_false(passes(&touch, &mouse, INPUT_UP, 3, 2000));
    assert_true(passes(&mouse, &touch, INPUT_RELEASE, 0, 2001));
}

TEST(taps_that_queued_up_on_both_nodes_count_once_each)
{
    struct twin touch = { 0 }, mouse = { 0 };

    for (int msec = 1000; msec < 2000; msec += 300) {
        assert_true(passes(&touch, &mouse, INPUT_DOWN, 0, msec));
        assert_true(passes(&touch, &mouse, INPUT_UP, 0, msec + 50));
    }
    for (int msec = 1001; msec < 2000; msec += 300) {
        assert_false(passes(&mouse, &touch, INPUT_DOWN, 0, msec));
        assert_false(passes(&mouse, &touch, INPUT_UP, 0, msec + 50));
    }
}

TEST(a_contact_stuck_on_one_node_does_not_silence_the_other)
{
    struct twin touch = { 0 }, mouse = { 0 };

    assert_true(passes(&touch, &mouse, INPUT_DOWN, 0, 1000));
    assert_true(passes(&mouse, &touch, INPUT_POINT, 0, 2000));
    assert_true(passes(&mouse, &touch, INPUT_PRESS, 0, 2000));
    assert_true(passes(&mouse, &touch, INPUT_RELEASE, 0, 2100));
}
