#include "games/sky/sky.h"

const struct sky_tuning sky_tunings[DIFFICULTY_COUNT] = {
    [DIFFICULTY_EASY] = {
        .arcade = true,
        .starts_shielded = true,
        .mercy = SECONDS(3.5),
        .pace = 0.8f,
        .quickening = 1.12f,
        .yarn_speed = 2.3f,
        .boss_health = 33,
        .cats_per_gift = 5,
    },
    [DIFFICULTY_NORMAL] = {
        .arcade = true,
        .starts_shielded = true,
        .mercy = SECONDS(3),
        .pace = 1.15f,
        .quickening = 1.16f,
        .yarn_speed = 2.6f,
        .boss_health = 45,
        .cats_per_gift = 8,
    },
    [DIFFICULTY_HARD] = {
        .arcade = true,
        .mercy = SECONDS(2),
        .pace = 1.3f,
.quickening = 1.17f,
        .yarn_speed = 2.9f,
        .boss_health = 54,
        .cats_per_gift = 10,
    },
    [DIFFICULTY_CLASSIC] = {
        .mercy = SECONDS(2),
        .pace = 1,
        .quickening = 1.14f,
    },
};

const struct breed sky_breeds[CAT_KINDS] = {
    [CAT_BALLOON] = { { 66, 128 }, .health = 1, .value = 1, .speed = 1.5f },
    [CAT_BIPLANE] = { { 88, 76 }, .health = 1, .value = 1, .speed = 2.5f },
    [CAT_BOMBER] = { { 74, 142 }, .health = 3, .value = 3, .speed = 1.7f, .reload = SECONDS(2) },
    [CAT_ACE] = { { 96, 84 },
                  .health = 4,
                  .value = 5,
                  .speed = 2.6f,
                  .reload = SECONDS(2.2),
                  .aims = true },
};
