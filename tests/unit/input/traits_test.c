#include "input/node.h"
#include "input/traits.h"
#include "support/gadget.h"
#include "support/test.h"

static struct traits judge(const struct gadget *gadget)
{
    struct libevdev *evdev = gadget_create(gadget);
    struct traits traits = traits_of(evdev);

    libevdev_free(evdev);
    return traits;
}

TEST(each_sort_of_device_is_known_by_what_it_can_report)
{
    const struct {
        const struct gadget *gadget;
        const char *kind;
    } cases[] = {
        { &gadget_multitouch, "touchscreen" },
        { &gadget_protocol_a, "touchscreen" },
        { &gadget_single_touch, "touchscreen" },
        { &gadget_button_panel, "touchscreen" },
        { &gadget_pen, "pen" },
        { &gadget_touchpad, "touchpad" },
        { &gadget_mouse, "mouse" },
        { &gadget_absolute_mouse, "mouse" },
        { &gadget_keyboard, "keyboard" },
        { &gadget_encoder, "joystick" },
        { &gadget_gamepad, "gamepad" },
        { &(struct gadget){ .bus = BUS_HOST, .keys = { KEY_5 } }, "buttons" },
    };

    for (size_t i = 0; i < ARRAY_LEN(cases); i++) {
        assert_string_equal(judge(cases[i].gadget).kind, cases[i].kind);
        assert_null(judge(cases[i].gadget).useless);
    }
}

TEST(a_finger_tool_makes_a_touchpad_only_off_the_screen)
{
    struct gadget panel = gadget_touchpad;

    panel.property = INPUT_PROP_DIRECT;
    assert_string_equal(judge(&panel).kind, "touchscreen");
}

TEST(a_joystick_whose_buttons_and_axes_run_into_the_touch_codes_is_no_panel)
{
    struct gadget big = gadget_encoder;

    big.keys[2] = BTN_TOUCH;
    big.axes[2] = (struct gadget_axis){ ABS_RESERVED, .maximum = 255 };
    big.axes[3] = (struct gadget_axis){ ABS_MT_POSITION_X, .maximum = 255 };
    big.axes[4] = (struct gadget_axis){ ABS_MT_POSITION_Y, .maximum = 255 };
    assert_string_equal(judge(&big).kind, "joystick");
    assert_int_equal(judge(&big).protocol, PROTOCOL_SINGLE);
}

TEST(motion_sensors_and_bare_axes_are_passed_over)
{
    struct gadget sensor = gadget_encoder;

    sensor.property = INPUT_PROP_ACCELEROMETER;
    assert_contains(judge(&sensor).useless, "motion sensor");

    sensor.property = sensor.keys[0] = 0;
    assert_contains(judge(&sensor).useless, "no keys");
}

TEST(the_video_keys_of_a_pc_are_no_controls)
{
    struct gadget video = { BUS_HOST, .keys = { KEY_BRIGHTNESSUP, KEY_VIDEO_NEXT } };

    assert_non_null(judge(&video).useless);
    assert_false(judge(&video).needs_grab);
}

TEST(a_keyboard_is_grabbed_with_its_power_key)
{
    struct gadget built_in = gadget_keyboard, power_keys = { .keys = { KEY_POWER, KEY_SLEEP } };

    built_in.bus = BUS_I8042;
    assert_true(judge(&gadget_keyboard).needs_grab);
    assert_true(judge(&built_in).needs_grab);
    assert_true(judge(&power_keys).needs_grab);
    assert_contains(judge(&power_keys).useless, "only power keys");
}

TEST(the_power_button_of_the_machine_is_never_grabbed)
{
    struct gadget alone = { BUS_HOST, .keys = { KEY_POWER } };
    struct gadget among_others = { BUS_HOST, .keys = { KEY_POWER, KEY_LEFT } };

    assert_false(judge(&alone).needs_grab);
    assert_contains(judge(&alone).useless, "power button");
    assert_false(judge(&among_others).needs_grab);
    assert_null(judge(&among_others).useless);
}

TEST(what_cannot_reach_the_console_stays_open_to_inspection)
{
    assert_false(judge(&gadget_multitouch).needs_grab);
    assert_false(judge(&gadget_gamepad).needs_grab);
}

TEST(identity_is_the_same_in_any_port_and_is_plain_text)
{
    struct libevdev *evdev =
        gadget_create(&(struct gadget){ .product = 0xabc, .phys = "usb-1/input0" });
    char here[160], there[160];

    libevdev_set_name(evdev, "Panel\n\xff");
    libevdev_set_uniq(evdev, "42");
    node_identity(evdev, here, sizeof(here));
    libevdev_set_phys(evdev, "usb-2/input0");
    node_identity(evdev, there, sizeof(there));
    assert_string_equal(here, "0003:0000:0abc:42:Panel??");
    assert_string_equal(here, there);
    libevdev_free(evdev);
}
