#include "support/gadget.h"
#include "support/test.h"

TEST(a_mouse_moves_before_it_clicks)
{
    struct rig *rig = rig_create(&gadget_mouse);

    assert_frame(rig, "nudge 5.00 -2.00, press BTN_LEFT", KEY(BTN_LEFT, 1), REL(REL_X, 3),
                 REL(REL_Y, -2), REL(REL_X, 2));
    assert_frame(rig, "release BTN_LEFT", KEY(BTN_LEFT, 0), REL(REL_WHEEL, 1));
    rig_destroy(rig);
}

TEST(a_trackball_needs_no_buttons)
{
    struct rig *rig = rig_create(&(struct gadget){ .relative = true });

    assert_frame(rig, "nudge 0.00 9.00", REL(REL_Y, 9));
    rig_destroy(rig);
}

TEST(an_absolute_mouse_points_and_clicks_where_it_points)
{
    struct rig *rig = rig_create(&gadget_absolute_mouse);

    assert_frame(rig, "point 0.10 0.20", AT(100, 200));
    assert_frame(rig, "point 0.10 0.20, press BTN_LEFT", KEY(BTN_LEFT, 1));
    assert_frame(rig, "point 0.50 0.20", AXIS(ABS_X, 500));
    assert_frame(rig, "release BTN_LEFT", KEY(BTN_LEFT, 0));
    rig_destroy(rig);
}

TEST(an_absolute_mouse_without_a_wheel_still_points)
{
    struct rig *rig = rig_create(&gadget_button_panel);

    assert_frame(rig, "point 0.10 0.20", AT(100, 200));
    assert_frame(rig, "down 0 0.10 0.20", KEY(BTN_LEFT, 1));
    rig_destroy(rig);
}

TEST(a_slide_on_a_touchpad_nudges_and_does_not_click)
{
    struct rig *rig = rig_create(&gadget_touchpad);

    assert_frame(rig, "", TRACK(1), MT_AT(500, 500), KEY(BTN_TOUCH, 1), KEY(BTN_TOOL_FINGER, 1));
    assert_frame(rig, "nudge 160.00 -80.00", MT_AT(600, 450));
    assert_frame(rig, "", TRACK(-1), KEY(BTN_TOUCH, 0), KEY(BTN_TOOL_FINGER, 0));
    rig_destroy(rig);
}

TEST(a_tap_on_a_touchpad_clicks_and_a_rest_does_not)
{
    struct rig *rig = rig_create(&gadget_touchpad);

    FRAME(rig, TRACK(1), MT_AT(500, 500));
    assert_frame(rig, "press BTN_LEFT, release BTN_LEFT", TRACK(-1));

    assert_frame(rig, "", TRACK(2), MT_AT(100, 100));
    rig->time += USEC_PER_SECOND;
    assert_frame(rig, "", TRACK(-1));
    rig_destroy(rig);
}

TEST(a_click_on_a_touchpad_is_not_also_a_tap)
{
    struct rig *rig = rig_create(&gadget_touchpad);

    assert_frame(rig, "press BTN_LEFT", TRACK(1), MT_AT(500, 500), KEY(BTN_LEFT, 1));
    assert_frame(rig, "release BTN_LEFT", TRACK(-1), KEY(BTN_LEFT, 0));
    rig_destroy(rig);
}

TEST(a_resting_thumb_does_not_hold_the_cursor)
{
    struct rig *rig = rig_create(&gadget_touchpad);

    FRAME(rig, TRACK(1), MT_AT(100, 900), SLOT(1), TRACK(2), MT_AT(500, 500));
    assert_frame(rig, "nudge 16.00 0.00", MT_AT(510, 500));
    rig_destroy(rig);
}

TEST(a_touchpad_that_leaps_to_a_second_finger_leaves_the_cursor)
{
    struct gadget old_pad = gadget_single_touch;

    old_pad.keys[1] = BTN_TOOL_FINGER;

    struct rig *rig = rig_create(&old_pad);

    FRAME(rig, KEY(BTN_TOUCH, 1), AT(100, 100));
    assert_frame(rig, "", AT(900, 100));
    assert_frame(rig, "nudge 16.00 0.00", AT(910, 100));
    rig_destroy(rig);
}
