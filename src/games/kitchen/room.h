/*
 * A floor plan fitted to the field: turned on its side in portrait, and
 * stretched a little to fill it. Answers what is in the way of what.
 */
#pragma once

#include "base/geometry.h"
#include "games/kitchen/level.h"

struct room {
    struct floor_plan plan;  /* as it is seen */
    bool blocked[MAX_CELLS]; /* by a counter or a fallen barrel */
    struct box floor;
    struct vec cell_size;
    float tile; /* the unit of every size and speed, so that a level plays alike on any field */
};

void room_fit(struct room *room, const struct floor_plan *plan, struct box space);

/* For a place outside the room, the cell at the edge. */
struct cell room_cell_at(const struct room *room, struct vec at);
struct box room_cell_box(const struct room *room, struct cell cell);
/* Everything outside the room is blocked too. */
bool room_blocks(const struct room *room, struct cell cell);

/* How far a ray goes before it is blocked, up to `range`. `heading` has a length of 1. */
float room_ray(const struct room *room, struct vec from, struct vec heading, float range);
/* Whether a body can go straight from one place to the other. */
bool room_is_clear(const struct room *room, struct vec from, struct vec to, float radius);

/* Where a body ends that takes a step shorter than its radius, sliding along what it meets. */
struct vec room_slide(const struct room *room, struct vec from, struct vec to, float radius);
/* The nearest place where a body fits. */
struct vec room_nearest_space(const struct room *room, struct vec at, float radius);
