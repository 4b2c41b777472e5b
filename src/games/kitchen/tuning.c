#include "games/kitchen/tuning.h"

/* clang-format off */
const struct breed_traits kitchen_breeds[BREED_COUNT] = {
    /*                 alert  speed  waking  startle  stamina */
    [BREED_SLEEPY] = { 1.6f,  4.4f,  0.4f,   0.12f,   2 },
    [BREED_COMMON] = { 2.6f,  6.5f,  0,      0.12f,   20 },
    [BREED_QUICK]  = { 3.2f,  8.5f,  0,      0.05f,   60 },
};

const struct kitchen_tuning kitchen_tunings[DIFFICULTY_COUNT] = {
    /*                       speed patience repeat relief grudge hold startle pant  lure daze  swept */
    [DIFFICULTY_EASY]    = { 3.2f, 1.2f,    0.6f,  4,     0.25f, 6,   1.5f,   1.5f, 4,   2.5f, true },
    [DIFFICULTY_NORMAL]  = { 3.1f, 1,       0.6f,  3,     0.5f,  4,   1,      1,    3,   1.8f, true },
    [DIFFICULTY_HARD]    = { 3.1f, 0.9f,    0.6f,  2,     0.5f,  3,   1,      0.8f, 2,   1.2f, true },
    [DIFFICULTY_CLASSIC] = { 4.2f, 1,       0.6f,  3,     0,     4,   0,      0,    0,   0,    false },
};
/* clang-format on */
