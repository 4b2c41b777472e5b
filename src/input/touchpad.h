/* Makes a mouse of the fingers on a touchpad: a slide nudges, and a tap clicks. */
#pragma once

#include "input/contacts.h"

struct libevdev;

struct touchpad {
    struct vec size; /* in mouse counts */
    usec landed;     /* when the first finger did */
    struct vec travel;
    bool may_tap;
};

struct touchpad_action {
    struct vec nudge;
    bool tap;
};

struct touchpad touchpad_start(const struct libevdev *evdev);

/* `clicked` says that the pad's own button is down, so that a click is not also a tap. */
struct touchpad_action touchpad_step(struct touchpad *pad, const struct contacts *before,
                                     const struct contacts *now, bool clicked, usec time);
