#include "support/gadget.h"
#include "support/test.h"

#define NEXT SYN(SYN_MT_REPORT)

TEST(slots_keep_fingers_apart)
{
    struct rig *rig = rig_create(&gadget_multitouch);

    assert_frame(rig, "down 0 0.10 0.20", TRACK(40), MT_AT(100, 200));
    assert_frame(rig, "down 59 0.70 0.80", SLOT(59), TRACK(41), MT_AT(700, 800));
    assert_frame(rig, "move 0 0.15 0.20", SLOT(0), AXIS(ABS_MT_POSITION_X, 150));
    assert_frame(rig, "up 0 0.15 0.20", TRACK(-1));
    assert_frame(rig, "up 59 0.70 0.80", SLOT(59), TRACK(-1));
    rig_destroy(rig);
}

TEST(a_finger_repeated_on_the_single_touch_axes_counts_once)
{
    struct rig *rig = rig_create(&gadget_multitouch);

    assert_frame(rig, "down 0 0.10 0.20", TRACK(1), MT_AT(100, 200), KEY(BTN_TOUCH, 1),
                 AT(100, 200));
    assert_frame(rig, "up 0 0.10 0.20", TRACK(-1), KEY(BTN_TOUCH, 0));
    rig_destroy(rig);
}

TEST(a_touch_that_begins_without_an_axis_keeps_its_last_value)
{
    struct rig *rig = rig_create(&gadget_multitouch);

    FRAME(rig, TRACK(1), MT_AT(100, 200));
    FRAME(rig, TRACK(-1));
    assert_frame(rig, "down 0 0.10 0.90", TRACK(2), AXIS(ABS_MT_POSITION_Y, 900));
    rig_destroy(rig);
}

TEST(a_touch_that_begins_without_any_axis_is_where_the_device_stood_when_opened)
{
    struct rig *rig = rig_create(&gadget_single_touch);

    libevdev_set_event_value(rig->playback.evdev, EV_ABS, ABS_X, 300);
    libevdev_set_event_value(rig->playback.evdev, EV_ABS, ABS_Y, 600);
    assert_frame(rig, "down 0 0.30 0.60", KEY(BTN_TOUCH, 1));
    rig_destroy(rig);
}

TEST(a_slot_that_passes_to_another_finger_lifts_and_lands)
{
    struct rig *rig = rig_create(&gadget_multitouch);

    FRAME(rig, TRACK(1), MT_AT(100, 100));
    assert_frame(rig, "up 0 0.10 0.10, down 0 0.90 0.90", TRACK(-1), TRACK(2), MT_AT(900, 900));
    rig_destroy(rig);
}

TEST(a_slot_that_the_panel_lacks_disturbs_no_other)
{
    struct rig *rig = rig_create(&gadget_multitouch);

    FRAME(rig, TRACK(1), MT_AT(100, 100));
    assert_frame(rig, "", SLOT(60), TRACK(2), MT_AT(900, 900));
    assert_frame(rig, "", SLOT(-5), TRACK(-1));
    assert_frame(rig, "up 0 0.10 0.10", SLOT(0), TRACK(-1));
    rig_destroy(rig);
}

TEST(a_stuck_contact_blocks_no_other)
{
    struct rig *rig = rig_create(&gadget_multitouch);

    for (int slot = 0; slot < 59; slot++)
        FRAME(rig, SLOT(slot), TRACK(slot), MT_AT(0, 0));
    for (int burst = 100; burst < 200; burst++) {
        assert_frame(rig, "down 59 0.50 0.50", SLOT(59), TRACK(burst), MT_AT(500, 500));
        assert_frame(rig, "up 59 0.50 0.50", TRACK(-1));
    }
    rig_destroy(rig);
}

TEST(a_hovering_finger_is_no_touch)
{
    struct rig *rig = rig_create(&gadget_multitouch);

    assert_frame(rig, "", TRACK(1), MT_AT(100, 100), AXIS(ABS_MT_DISTANCE, 1));
    assert_frame(rig, "down 0 0.10 0.10", AXIS(ABS_MT_DISTANCE, 0));
    assert_frame(rig, "up 0 0.10 0.10", AXIS(ABS_MT_DISTANCE, 1));
    rig_destroy(rig);
}

TEST(positions_after_an_overflow_are_no_touch_until_a_finger_lands)
{
    struct rig *rig = rig_create(&gadget_multitouch);

    FRAME(rig, TRACK(1), MT_AT(100, 100));
    assert_frame(rig, "up 0 0.10 0.10", SYN(SYN_DROPPED), TRACK(9), MT_AT(200, 200));
    assert_frame(rig, "", MT_AT(300, 300));
    assert_frame(rig, "down 0 0.30 0.30", TRACK(10));
    rig_destroy(rig);
}

TEST(protocol_a_follows_fingers_whatever_their_order)
{
    struct rig *rig = rig_create(&gadget_protocol_a);

    assert_frame(rig, "down 0 0.10 0.10, down 1 0.90 0.90", MT_AT(100, 100), NEXT, MT_AT(900, 900),
                 NEXT);
    assert_frame(rig, "move 0 0.12 0.10, move 1 0.88 0.90", MT_AT(880, 900), NEXT, MT_AT(120, 100),
                 NEXT);
    assert_frame(rig, "up 0 0.12 0.10", MT_AT(880, 900), NEXT);
    rig_destroy(rig);
}

TEST(protocol_a_lifts_in_every_way_that_drivers_say_it)
{
    const struct step end = SYN(SYN_REPORT);
    const struct step lifts[][6] = {
        { NEXT, end },
        { end },
        { KEY(BTN_TOUCH, 0), end },
        { MT_AT(400, 500), NEXT, KEY(BTN_TOUCH, 0), end },
        { MT_AT(400, 500), AXIS(ABS_MT_TOUCH_MAJOR, 0), NEXT, end },
        { MT_AT(400, 500), NEXT, SYN(SYN_DROPPED), end },
    };
    struct rig *rig = rig_create(&gadget_protocol_a);

    for (size_t i = 0; i < ARRAY_LEN(lifts); i++) {
        assert_frame(rig, "down 0 0.40 0.50", KEY(BTN_TOUCH, 1), MT_AT(400, 500), NEXT);
        assert_string_equal(rig_send(rig, lifts[i]), "up 0 0.40 0.50");
    }
    rig_destroy(rig);
}

TEST(axes_scale_from_their_minimum_and_are_clamped)
{
    struct rig *rig = rig_create(&(struct gadget){
        .keys = { BTN_TOUCH },
        .axes = { { ABS_X, -500, 499, 0 }, { ABS_Y, 2000, 2999, 0 } },
    });

    assert_frame(rig, "down 0 0.25 0.75", KEY(BTN_TOUCH, 1), AT(-250, 2750));
    assert_frame(rig, "move 0 0.00 1.00", AT(INT32_MIN, INT32_MAX));
    rig_destroy(rig);
}

TEST(calibration_moves_the_place_and_leaves_the_raw_one)
{
    struct rig *rig = rig_create(&gadget_single_touch);
    const struct calibration swap_and_mirror = { { 0, -1, 1, 1, 0, 0 } };

    decoder_calibrate(rig->playback.decoder, &swap_and_mirror);
    assert_frame(rig, "down 0 0.80 0.10", KEY(BTN_TOUCH, 1), AT(100, 200));
    assert_near(rig->heard.last.raw.x, 0.1, 1e-6);
    assert_near(rig->heard.last.raw.y, 0.2, 1e-6);
    rig_destroy(rig);
}

TEST(calibration_reaches_values_beyond_the_declared_range)
{
    struct rig *rig = rig_create(&gadget_single_touch);

    decoder_calibrate(rig->playback.decoder, &(struct calibration){ { 0.25f, 0, 0, 0, 0.25f, 0 } });
    assert_frame(rig, "down 0 0.50 0.75", KEY(BTN_TOUCH, 1), AT(2000, 3000));
    rig_destroy(rig);
}

TEST(a_panel_that_presses_the_left_button_is_touched)
{
    struct rig *rig = rig_create(&gadget_button_panel);

    assert_frame(rig, "down 0 0.10 0.20", KEY(BTN_LEFT, 1), AT(100, 200));
    assert_frame(rig, "move 0 0.30 0.20", AXIS(ABS_X, 300));
    assert_frame(rig, "up 0 0.30 0.20", KEY(BTN_LEFT, 0), AT(0, 0));
    rig_destroy(rig);
}

TEST(a_panel_that_presses_both_buttons_counts_once)
{
    struct gadget both = gadget_button_panel;

    both.keys[1] = BTN_TOUCH;

    struct rig *rig = rig_create(&both);

    assert_frame(rig, "down 0 0.10 0.20", KEY(BTN_LEFT, 1), KEY(BTN_TOUCH, 1), AT(100, 200));
    assert_frame(rig, "up 0 0.10 0.20", KEY(BTN_LEFT, 0), KEY(BTN_TOUCH, 0));
    rig_destroy(rig);
}

TEST(a_panel_without_buttons_is_touched_while_it_feels_pressure)
{
    struct rig *rig = rig_create(&(struct gadget){
        .axes = { { ABS_X, 0, 999, 0 }, { ABS_Y, 0, 999, 0 }, { ABS_PRESSURE, 0, 255, 0 } },
    });

    assert_frame(rig, "down 0 0.10 0.20", AT(100, 200), AXIS(ABS_PRESSURE, 40));
    assert_frame(rig, "up 0 0.10 0.20", AXIS(ABS_PRESSURE, 0));
    rig_destroy(rig);
}

TEST(a_panel_that_moves_on_its_second_pair_of_axes_is_followed_there)
{
    struct gadget doubled = gadget_single_touch;

    doubled.axes[2] = (struct gadget_axis){ ABS_Z, .maximum = 3999 };
    doubled.axes[3] = (struct gadget_axis){ ABS_RX, .maximum = 3999 };

    struct rig *rig = rig_create(&doubled);

    assert_frame(rig, "down 0 0.00 0.00", KEY(BTN_TOUCH, 1));
    assert_frame(rig, "move 0 0.25 0.50", AXIS(ABS_Z, 1000), AXIS(ABS_RX, 2000));
    rig_destroy(rig);
}

TEST(a_pen_points_while_it_hovers_and_touches_when_it_lands)
{
    struct rig *rig = rig_create(&gadget_pen);

    assert_frame(rig, "point 0.10 0.20", KEY(BTN_TOOL_PEN, 1), AT(100, 200));
    assert_frame(rig, "down 0 0.10 0.20", KEY(BTN_TOUCH, 1), AXIS(ABS_PRESSURE, 80));
    assert_frame(rig, "press BTN_STYLUS", KEY(BTN_STYLUS, 1));
    assert_frame(rig, "up 0 0.10 0.20", KEY(BTN_TOUCH, 0));
    assert_frame(rig, "", KEY(BTN_TOOL_PEN, 0), AT(0, 0));
    rig_destroy(rig);
}
