#include "games/paddock/paddock.h"

const struct paddock_tuning paddock_tunings[DIFFICULTY_COUNT] = {
    [DIFFICULTY_EASY] = {
        .steering = { .follow = 3, .top_speed = 15, .key_speed = 10 },
        .clock_seconds = 55,
        .bonus_seconds = 10,
        .growth = 0.5f,
        .roll_speed = 1,
        .streak_ticks = SECONDS(1.6),
        .arcade = true,
    },
    [DIFFICULTY_NORMAL] = {
        .steering = { .follow = 3, .top_speed = 15, .key_speed = 11 },
        .clock_seconds = 40,
        .bonus_seconds = 8,
        .growth = 1,
        .roll_speed = 1.6f,
        .streak_ticks = SECONDS(1.1),
        .arcade = true,
    },
    [DIFFICULTY_HARD] = {
        .steering = { .follow = 3, .top_speed = 15, .key_speed = 12 },
        .clock_seconds = 30,
        .bonus_seconds = 6,
        .growth = 2,
        .roll_speed = 2.4f,
        .streak_ticks = SECONDS(0.8),
        .arcade = true,
    },
    [DIFFICULTY_CLASSIC] = {
        .steering = { .follow = 1, .key_speed = 11 },
    },
};
