/* What a player did, whichever device, window or script it came from. */
#pragma once

#include "base/geometry.h"

enum input_type {
    INPUT_DOWN,    /* a finger or pen lands: id, at */
    INPUT_MOVE,    /* it moves: id, at */
    INPUT_UP,      /* it lifts: id, at */
    INPUT_POINT,   /* an absolute mouse moves: at */
    INPUT_NUDGE,   /* a mouse, trackball or touchpad moves: `at` is the distance, in mouse counts */
    INPUT_PRESS,   /* a key or button, a mouse's BTN_LEFT included: code */
    INPUT_RELEASE, /* code */
    INPUT_STICK,   /* a joystick or hat: `at` runs from -1 to 1, and is zero in the dead zone */
};

struct player_event {
    enum input_type type;
    usec time;
    int device; /* tells sources apart; 0 is a script, the socket or a window */
    int id;     /* of a contact, unique within its device while it is down */
    int code;   /* an evdev KEY_ or BTN_ code */
    /* A place runs from 0 to 1 across the unrotated panel. */
    struct vec at;
    struct vec raw; /* a contact's place before calibration; a panel may overstep 0 to 1 */
};

/* Where a source sends its events. */
struct input_sink {
    void (*take)(void *context, const struct player_event *event);
    void *context;
};
