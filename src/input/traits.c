#include "input/traits.h"

#include "input/evdev.h"

static bool has_key_between(const struct libevdev *evdev, int first, int last)
{
    for (int code = first; code <= last; code++) {
        if (evdev_has_key(evdev, code))
            return true;
    }
    return false;
}

static bool is_power_key(int code)
{
    return code == KEY_POWER || code == KEY_POWER2 || code == KEY_SLEEP || code == KEY_SUSPEND ||
           code == KEY_WAKEUP || code == KEY_RESTART;
}

/* The keys that a PC's firmware reports for its video output. */
static bool is_video_key(int code)
{
    return code == KEY_BRIGHTNESSDOWN || code == KEY_BRIGHTNESSUP || code == KEY_SWITCHVIDEOMODE ||
           (code >= KEY_VIDEO_NEXT && code <= KEY_DISPLAY_OFF);
}

static bool is_playing_key(int code)
{
    return !is_power_key(code) && !is_video_key(code);
}

static bool has_key_that(const struct libevdev *evdev, bool (*matches)(int code))
{
    for (int code = KEY_ESC; code <= KEY_MAX; code++) {
        if (evdev_has_key(evdev, code) && matches(code))
            return true;
    }
    return false;
}

static bool has_joystick_buttons(const struct libevdev *evdev)
{
    return has_key_between(evdev, BTN_JOYSTICK, BTN_THUMBR) ||
           has_key_between(evdev, BTN_DPAD_UP, BTN_DPAD_RIGHT) ||
           has_key_between(evdev, BTN_TRIGGER_HAPPY1, BTN_TRIGGER_HAPPY40);
}

static bool moves_like_a_mouse(const struct libevdev *evdev)
{
    return libevdev_has_event_code(evdev, EV_REL, REL_X) ||
           libevdev_has_event_code(evdev, EV_REL, REL_Y);
}

static enum touch_protocol protocol_of(const struct libevdev *evdev)
{
    /* A device with very many axes runs on into the multitouch codes, through this one. */
    bool overflows = evdev_has_axis(evdev, ABS_RESERVED);

    if (overflows || !evdev_has_axis(evdev, ABS_MT_POSITION_X) ||
        !evdev_has_axis(evdev, ABS_MT_POSITION_Y))
        return PROTOCOL_SINGLE;
    if (!evdev_has_axis(evdev, ABS_MT_SLOT))
        return PROTOCOL_A;
    return evdev_has_axis(evdev, ABS_MT_TRACKING_ID) ? PROTOCOL_B : PROTOCOL_SINGLE;
}

static enum surface_use surface_of(const struct libevdev *evdev, enum touch_protocol protocol)
{
    bool multitouch = protocol != PROTOCOL_SINGLE;

    if (!multitouch && !(evdev_has_axis(evdev, ABS_X) && evdev_has_axis(evdev, ABS_Y)))
        return SURFACE_NONE;
    if (!multitouch && evdev_has_key(evdev, BTN_TOOL_PEN) && evdev_has_key(evdev, BTN_STYLUS))
        return SURFACE_PEN;
    if (libevdev_has_property(evdev, INPUT_PROP_DIRECT))
        return SURFACE_TOUCHSCREEN;
    /* Before BTN_TOUCH, which is also the code of a gamepad's 27th button. */
    if (has_joystick_buttons(evdev))
        return SURFACE_NONE;
    if (evdev_has_key(evdev, BTN_TOOL_FINGER))
        return SURFACE_TOUCHPAD;
    if (evdev_has_key(evdev, BTN_TOUCH))
        return SURFACE_TOUCHSCREEN;
    if (multitouch) /* Some mice feel the fingers on their back. */
        return moves_like_a_mouse(evdev) ? SURFACE_NONE : SURFACE_TOUCHSCREEN;
    if (evdev_has_key(evdev, BTN_LEFT)) /* A panel that poses as a mouse has no wheel. */
        return libevdev_has_event_type(evdev, EV_REL) ? SURFACE_MOUSE : SURFACE_TOUCHSCREEN;
    return evdev_has_axis(evdev, ABS_PRESSURE) ? SURFACE_TOUCHSCREEN : SURFACE_NONE;
}

static bool is_full_keyboard(const struct libevdev *evdev)
{
    return evdev_has_key(evdev, KEY_Q) && evdev_has_key(evdev, KEY_ENTER);
}

/* A USB keyboard's power key comes on a node of its own, and only the bus tells it apart. */
static bool has_machine_power_button(const struct libevdev *evdev)
{
    int bus = libevdev_get_id_bustype(evdev);

    return bus != BUS_USB && bus != BUS_BLUETOOTH && bus != BUS_CEC && !is_full_keyboard(evdev) &&
           has_key_that(evdev, is_power_key);
}

static const char *kind_of(const struct libevdev *evdev, const struct traits *traits)
{
    static const char *const surfaces[] = {
        [SURFACE_TOUCHSCREEN] = "touchscreen",
        [SURFACE_PEN] = "pen",
        [SURFACE_TOUCHPAD] = "touchpad",
        [SURFACE_MOUSE] = "mouse",
    };

    if (traits->surface != SURFACE_NONE)
        return surfaces[traits->surface];
    if (is_full_keyboard(evdev))
        return "keyboard";
    if (moves_like_a_mouse(evdev))
        return "mouse";
    if (traits->stick)
        return evdev_has_key(evdev, BTN_GAMEPAD) ? "gamepad" : "joystick";
    return has_key_that(evdev, is_playing_key) ? "buttons" : NULL;
}

struct traits traits_of(const struct libevdev *evdev)
{
    if (libevdev_has_property(evdev, INPUT_PROP_ACCELEROMETER))
        return (struct traits){ .kind = "other", .useless = "it is a motion sensor" };

    bool power_button = has_machine_power_button(evdev);
    struct traits traits = { .protocol = protocol_of(evdev) };

    traits.surface = surface_of(evdev, traits.protocol);
    traits.stick = traits.surface == SURFACE_NONE && has_joystick_buttons(evdev);
    traits.needs_grab = !power_button && has_key_between(evdev, KEY_ESC, BTN_MISC - 1);
    traits.kind = kind_of(evdev, &traits);
    if (traits.kind)
        return traits;

    traits.kind = "other";
    traits.needs_grab = !power_button && has_key_that(evdev, is_power_key);
    if (power_button)
        traits.useless = "it is the machine's own power button";
    else if (traits.needs_grab)
        traits.useless = "it has only power keys";
    else
        traits.useless = "it has no keys, buttons or touch to play with";
    return traits;
}
