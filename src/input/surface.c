#include "input/surface.h"

#include <stdlib.h>

#include "input/protocol_a.h"

struct surface {
    const struct libevdev *evdev;
    struct traits traits;
    struct protocol_a *protocol_a;
    int x_axis, y_axis; /* of single touch */
    bool pointed;       /* in this frame */
};

struct surface *surface_create(const struct libevdev *evdev, const struct traits *traits)
{
    struct surface *surface = allocate(1, sizeof(*surface));

    *surface = (struct surface){ evdev, *traits, .x_axis = ABS_X, .y_axis = ABS_Y };
    if (traits->protocol == PROTOCOL_A)
        surface->protocol_a = protocol_a_create(evdev);
    return surface;
}

void surface_destroy(struct surface *surface)
{
    if (!surface)
        return;
    protocol_a_destroy(surface->protocol_a);
    free(surface);
}

bool surface_owns_key(const struct surface *surface, int code)
{
    if (code == BTN_LEFT)
        return surface->traits.surface == SURFACE_TOUCHSCREEN;
    if (code == BTN_STYLUS || code == BTN_STYLUS2 || code == BTN_STYLUS3)
        return false;
    return code >= BTN_DIGI && code <= BTN_TOOL_QUADTAP;
}

/*
 * A HID panel that describes X and Y twice gets the next free codes for the
 * second pair, and may then move only on those.
 */
static void follow_moving_axes(struct surface *surface, int code)
{
    bool has_second_pair = surface->traits.surface == SURFACE_TOUCHSCREEN &&
                           evdev_has_axis(surface->evdev, ABS_Z) &&
                           evdev_has_axis(surface->evdev, ABS_RX);

    if (code == ABS_X || code == ABS_Y) {
        surface->x_axis = ABS_X;
        surface->y_axis = ABS_Y;
    } else if (has_second_pair && (code == ABS_Z || code == ABS_RX)) {
        surface->x_axis = ABS_Z;
        surface->y_axis = ABS_RX;
    }
}

void surface_feed(struct surface *surface, const struct input_event *event)
{
    if (surface->protocol_a) {
        protocol_a_feed(surface->protocol_a, event);
    } else if (event->type == EV_ABS) {
        follow_moving_axes(surface, event->code);
        surface->pointed |= event->code == surface->x_axis || event->code == surface->y_axis;
    } else if (evdev_is(event, EV_KEY, BTN_LEFT) && event->value == 1) {
        surface->pointed = true; /* Another mouse may have taken the cursor elsewhere. */
    }
}

/* A slot keeps its position after a release, since unchanged values are not sent again. */
static void read_slots(const struct libevdev *evdev, struct contacts *out)
{
    for (int slot = 0; slot < libevdev_get_num_slots(evdev); slot++) {
        int serial = libevdev_get_slot_value(evdev, slot, ABS_MT_TRACKING_ID);
        bool hovers = libevdev_get_slot_value(evdev, slot, ABS_MT_DISTANCE) > 0;

        if (serial < 0 || hovers)
            continue;

        int x = libevdev_get_slot_value(evdev, slot, ABS_MT_POSITION_X);
        int y = libevdev_get_slot_value(evdev, slot, ABS_MT_POSITION_Y);

        contacts_add(out, (struct contact){ slot, serial, evdev_finger_place(evdev, x, y) });
    }
}

static bool is_down(const struct surface *surface, int code)
{
    return libevdev_get_event_value(surface->evdev, EV_KEY, code) != 0;
}

static bool touches_by_left_button(const struct surface *surface)
{
    return surface_owns_key(surface, BTN_LEFT) && evdev_has_key(surface->evdev, BTN_LEFT);
}

static bool is_touched(const struct surface *surface)
{
    bool left_touches = touches_by_left_button(surface);

    if (surface->traits.surface == SURFACE_MOUSE)
        return false;
    if (left_touches || evdev_has_key(surface->evdev, BTN_TOUCH))
        return is_down(surface, BTN_TOUCH) || (left_touches && is_down(surface, BTN_LEFT));
    return libevdev_get_event_value(surface->evdev, EV_ABS, ABS_PRESSURE) > 0;
}

/* What passes for a touchscreen may be a mouse without a wheel: only that moves unpressed. */
static bool can_hover(const struct surface *surface)
{
    if (surface->traits.surface == SURFACE_PEN)
        return is_down(surface, BTN_TOOL_PEN);
    return surface->traits.surface == SURFACE_MOUSE ||
           (touches_by_left_button(surface) &&
            !libevdev_has_property(surface->evdev, INPUT_PROP_DIRECT));
}

static float read_axis(const struct libevdev *evdev, int code)
{
    return evdev_axis_share(evdev, code, libevdev_get_event_value(evdev, EV_ABS, code));
}

static void read_single(const struct surface *surface, struct surface_frame *out)
{
    out->pointer =
        vec(read_axis(surface->evdev, surface->x_axis), read_axis(surface->evdev, surface->y_axis));
    if (is_touched(surface))
        contacts_add(&out->contacts, (struct contact){ .raw = out->pointer });
    else
        out->pointed = surface->pointed && can_hover(surface);
}

void surface_finish_frame(struct surface *surface, struct surface_frame *out)
{
    *out = (struct surface_frame){ 0 };
    switch (surface->traits.protocol) {
    case PROTOCOL_SINGLE:
        read_single(surface, out);
        break;
    case PROTOCOL_A:
        protocol_a_finish_frame(surface->protocol_a, &out->contacts);
        break;
    case PROTOCOL_B:
        read_slots(surface->evdev, &out->contacts);
        break;
    }
    surface->pointed = false;
}
