/*
 * Whether two things met during a tick. A `swept` test follows both along
 * their steps, so that nothing fast can jump through anything; the other kind
 * looks only at where they ended. Edges that only touch do not meet.
 */
#pragma once

#include "base/geometry.h"

/* How a centre moved in one tick. */
struct step {
    struct vec before, at;
};

/* Of anything that has a `before` and an `at`. */
#define STEP_OF(thing) ((struct step){ (thing)->before, (thing)->at })

static inline struct step standing_at(struct vec at)
{
    return (struct step){ at, at };
}

bool circles_meet(bool swept, struct step a, float a_radius, struct step b, float b_radius);
bool boxes_meet(bool swept, struct step a, struct vec a_size, struct step b, struct vec b_size);
bool circle_meets_box(bool swept, struct step circle, float radius, struct step box,
                      struct vec size);
