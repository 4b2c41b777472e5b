/*
 * What sort of thing a device is, judged by what it can report and never by
 * its name. One node may be several things, such as a keyboard with a trackball.
 */
#pragma once

#include <stdbool.h>

struct libevdev;

/* What the absolute axes are for. */
enum surface_use {
    SURFACE_NONE,
    SURFACE_TOUCHSCREEN,
    SURFACE_PEN,
    SURFACE_TOUCHPAD,
    SURFACE_MOUSE, /* an absolute one, as virtual machines and KVM switches give */
};

enum touch_protocol { PROTOCOL_SINGLE, PROTOCOL_A, PROTOCOL_B };

struct traits {
    const char *kind;    /* "touchscreen", "mouse", "keyboard", ... */
    const char *useless; /* why nobody can play with it; NULL when they can */
    enum surface_use surface;
    enum touch_protocol protocol;
    bool stick;
    bool needs_grab; /* its keys would reach the console, or stop the machine */
};

struct traits traits_of(const struct libevdev *evdev);
