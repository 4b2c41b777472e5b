#include "games/kitchen/tuning.h"

/* clang-format off */
const struct breed_traits kitchen_breeds[BREED_COUNT] = {
    /*                 alert  speed  startle  stamina */
    [BREED_SLEEPY] = { 1.6f,  4.4f,  0.40f,   2 },
    [BREED_COMMON] = { 2.4f,  5.6f,  0.15f,   14 },
    [BREED_QUICK]  = { 3.0f,  7.0f,  0.08f,   36 },
};

const struct kitchen_tuning kitchen_tunings[DIFFICULTY_COUNT] = {
    /*                       speed  patience  repeat  relief  hold  startle  pant  lure  daze  swept */
    [DIFFICULTY_EASY]    = { 3.8f,  1.3f,     0.65f,  4,      6,    1.5f,    1.5f, 4,    2.5f, true },
    [DIFFICULTY_NORMAL]  = { 3.6f,  1,        0.65f,  3,      4,    1,       1,    3,    1.8f, true },
    [DIFFICULTY_HARD]    = { 3.6f,  0.8f,     0.65f,  2,      3,    0.7f,    0.6f, 2,    1.2f, true },
    [DIFFICULTY_CLASSIC] = { 3.6f,  1,        0.65f,  3,      4,    0,       0,    0,    0,    false },
};
/* clang-format on */
