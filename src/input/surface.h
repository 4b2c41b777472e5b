/* Says what touches a screen, tablet or touchpad, whichever protocol it speaks. */
#pragma once

#include "input/contacts.h"
#include "input/evdev.h"
#include "input/traits.h"

struct surface;

struct surface_frame {
    struct contacts contacts;
    bool pointed;       /* a pen or mouse has something to say about where it points */
    struct vec pointer; /* raw, like a contact */
};

struct surface *surface_create(const struct libevdev *evdev, const struct traits *traits);
void surface_destroy(struct surface *surface);

/* Whether this key only says what is touching, and so is no button. */
bool surface_owns_key(const struct surface *surface, int code);

void surface_feed(struct surface *surface, const struct input_event *event);
/* Call at SYN_REPORT. */
void surface_finish_frame(struct surface *surface, struct surface_frame *out);
