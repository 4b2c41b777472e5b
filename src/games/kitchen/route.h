/* The way to one cell from every other, in steps across the floor. */
#pragma once

#include "games/kitchen/level.h"

enum { UNREACHABLE = INT16_MAX };

struct route {
    struct cell goal;
    int16_t steps[MAX_CELLS];
};

void route_measure(struct route *route, const struct floor_plan *plan, const bool *blocked,
                   struct cell goal);

/* A neighbour that is one step nearer the goal, or the cell itself if there is none. */
struct cell route_next(const struct route *route, const struct floor_plan *plan, struct cell from);
