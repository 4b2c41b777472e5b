/* Every number that sets how hard the kitchen is. Lengths are in tiles, and times in seconds. */
#pragma once

#include <stdbool.h>

#include "base/score.h"

#define CLEANER_RADIUS 0.42f
#define MOUSE_RADIUS 0.33f
#define TRAP_RADIUS 0.36f
#define BARREL_RADIUS 0.42f
#define BARREL_REACH 1.6f /* from the middle of its passage */
#define RAY_RANGE 3.5f
/* Between rays. The outer two point back past the cleaner, which is the way out of a corner. */
#define RAY_DEGREES 60.0f

enum breed { BREED_SLEEPY, BREED_COMMON, BREED_QUICK, BREED_COUNT };

struct breed_traits {
    float alert_radius;
    float speed;   /* tiles a second */
    float waking;  /* on every difficulty, before it can be startled */
    float startle; /* from noticing the cleaner to running */
    float stamina; /* how far it runs before it stops to pant */
};

struct kitchen_tuning {
    float cleaner_speed; /* tiles a second */
    float patience;      /* times the level's own */
    float repeat;        /* what is left of patience and relief each time the last level repeats */
    float relief;        /* taken off the meter by a catch */
    float grudge;        /* the share of the meter that is carried into the next level */
    float hold;          /* of a trap */
    float startle;       /* times the breed's own */
    float pant;
    float lure; /* how far off a mouse smells the cheese in a set trap */
    float daze; /* of the mice near a falling barrel */
    bool swept; /* hits are tested along the path travelled */
};

extern const struct breed_traits kitchen_breeds[BREED_COUNT];
extern const struct kitchen_tuning kitchen_tunings[DIFFICULTY_COUNT];
