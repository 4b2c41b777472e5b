/*
 * Tells a faulty panel from a player. Dirt, water or interference makes
 * contacts land on one spot faster, or for longer, than any finger does.
 */
#pragma once

#include "base/geometry.h"

enum { GHOST_SPOTS = 12 };

/* All zero has seen nothing. */
struct ghosts {
    struct haunt {
        struct vec at;
        int landings, rapid_landings;
        int64_t first_tick, last_tick;
        bool ghost;
    } spots[GHOST_SPOTS];
};

/* Notes that a contact landed. True when it is to be ignored. */
bool ghosts_landing(struct ghosts *ghosts, struct vec at, int64_t tick);
