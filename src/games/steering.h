/* How every avatar follows its player. */
#pragma once

#include "games/game.h"

struct steering {
    int follow;      /* each tick closes 1/follow of the gap to the pointer */
    float top_speed; /* under a pointer, in units a tick; 0 for no limit */
    float key_speed; /* under keys or a stick */
};

/* Where an avatar is after one more tick. Its centre stays within `bounds`. */
struct vec steer(struct vec at, const struct game_input *input, struct steering steering,
                 struct box bounds);

/* Turns to face left or right, ignoring motion too slight to be meant. */
void face_travel(bool *facing_left, struct vec before, struct vec now);
