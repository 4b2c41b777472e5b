#include "input/twins.h"

#include <string.h>

#include "input/evdev.h"
#include "input/traits.h"

#define COPY_DELAY (100 * USEC_PER_MSEC)

enum { BUTTON_ID = -1 }; /* stands for BTN_LEFT among the ids of contacts */

/* Nodes of one plug share a place up to its last part: "usb-0000:00:14.0-2/input1". */
static bool share_a_plug(const struct libevdev *a, const struct libevdev *b)
{
    const char *here = libevdev_get_phys(a) ? libevdev_get_phys(a) : "";
    const char *there = libevdev_get_phys(b) ? libevdev_get_phys(b) : "";
    size_t length = strcspn(here, "/");

    return libevdev_get_id_bustype(a) == libevdev_get_id_bustype(b) &&
           libevdev_get_id_vendor(a) == libevdev_get_id_vendor(b) &&
           libevdev_get_id_product(a) == libevdev_get_id_product(b) &&
           length == strcspn(there, "/") && strncmp(here, there, length) == 0;
}

static bool points_at_the_screen(const struct libevdev *evdev)
{
    enum surface_use surface = traits_of(evdev).surface;

    return surface == SURFACE_TOUCHSCREEN || surface == SURFACE_MOUSE;
}

static bool poses_as_a_mouse(const struct libevdev *evdev)
{
    return evdev_has_key(evdev, BTN_LEFT) && traits_of(evdev).protocol == PROTOCOL_SINGLE;
}

bool twins_match(const struct libevdev *a, const struct libevdev *b)
{
    return share_a_plug(a, b) && points_at_the_screen(a) && points_at_the_screen(b) &&
           poses_as_a_mouse(a) != poses_as_a_mouse(b);
}

static bool admits_press(struct twin *self, const struct twin *other, int id, usec time)
{
    /* A mouse node repeats one finger: any other that lands meanwhile is news. */
    if (self->copying || time >= other->claim_ends) {
        self->claim_ends = time + COPY_DELAY;
        return true;
    }
    self->copying = true;
    self->copy_id = id;
    return false;
}

static bool admits(struct twin *self, const struct twin *other, const struct player_event *event)
{
    bool is_key = event->type == INPUT_PRESS || event->type == INPUT_RELEASE;
    int id = is_key ? BUTTON_ID : event->id;
    bool is_copy = self->copying && self->copy_id == id;

    if (is_key && event->code != BTN_LEFT)
        return true;
    switch (event->type) {
    case INPUT_DOWN:
    case INPUT_PRESS:
        return admits_press(self, other, id, event->time);
    case INPUT_UP:
    case INPUT_RELEASE:
        self->copying &= !is_copy;
        return !is_copy;
    case INPUT_MOVE:
        return !is_copy;
    case INPUT_POINT:
        return !self->copying && event->time >= other->active_until;
    default:
        return true;
    }
}

bool twin_admits(struct twin *self, const struct twin *other, const struct player_event *event)
{
    if (!admits(self, other, event))
        return false;
    self->active_until = event->time + COPY_DELAY;
    return true;
}
