#include "games/stars/stars.h"

const struct stars_tuning stars_tunings[DIFFICULTY_COUNT] = {
    [DIFFICULTY_EASY] = {
        .arcade = true,
        .top_speed = 30,
        .mercy = SECONDS(4.5),
        .notice = SECONDS(4.2),
        .gap = SECONDS(1.7),
        .quickening = 1.14f,
        .effort = 0.2f,
        .junk_chance = 0.1f,
        .heart_chance = 0.08f,
    },
    [DIFFICULTY_NORMAL] = {
        .arcade = true,
        .top_speed = 30,
        .mercy = SECONDS(3.5),
        .notice = SECONDS(3.6),
        .gap = SECONDS(1.35),
        .quickening = 1.2f,
        .effort = 0.25f,
        .junk_chance = 0.17f,
        .heart_chance = 0.04f,
    },
    [DIFFICULTY_HARD] = {
        .arcade = true,
        .top_speed = 30,
        .mercy = SECONDS(2),
        .notice = SECONDS(2.6),
        .gap = SECONDS(1),
        .quickening = 1.22f,
        .effort = 0.4f,
        .junk_chance = 0.25f,
        .heart_chance = 0.02f,
    },
    [DIFFICULTY_CLASSIC] = {
        .speed = 9.6f,
        .speed_per_point = 0.1f,
    },
};
