/*
 * Counts the closings of a cabinet's switches by the events' own timestamps,
 * so that a slow frame changes nothing. Bounce and key repeat do not count.
 */
#pragma once

#include "scene/input.h"

enum { MAX_SWITCHES = 16 };

/* All zero has seen nothing. */
struct switches {
    struct cabinet_switch {
        int device, code;
        bool closed;
        usec changed_at;
    } known[MAX_SWITCHES];
};

/* Takes an INPUT_PRESS or INPUT_RELEASE. True when it begins a new pulse. */
bool switches_pulse(struct switches *switches, const struct player_event *event);
