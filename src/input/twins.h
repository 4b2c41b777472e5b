/*
 * Many panels have a touch node and a mouse node. Some speak on one of them,
 * and some on both. Whichever reports a touch first keeps it, and the other's
 * copy is dropped from landing to lifting.
 */
#pragma once

#include "scene/input.h"

struct libevdev;

/* One node's side of the pair. Starts zeroed. */
struct twin {
    usec claim_ends;   /* until then, a press on the other is a copy of one on this */
    usec active_until; /* until then, the other's pointing is a copy too */
    bool copying;
    int copy_id;
};

/* Whether two nodes are different views of one panel. */
bool twins_match(const struct libevdev *a, const struct libevdev *b);

/* False when the event, from `self`, only repeats what `other` has said. */
bool twin_admits(struct twin *self, const struct twin *other, const struct player_event *event);
