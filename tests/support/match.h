/* One game, played with no kiosk around it: for tests of rules and for measuring balance. */
#pragma once

#include "games/bot.h"

enum strategy {
    STRATEGY_NOVICE,
    STRATEGY_EXPERT,
    /* The lazy ones, which ignore the game. */
    STRATEGY_STAND,
    STRATEGY_CORNER,
    STRATEGY_CIRCLE,
    STRATEGY_SIDE_TO_SIDE,
    STRATEGY_COUNT,
};

extern const char *const strategy_names[STRATEGY_COUNT];

struct match {
    const struct game *game;
    struct game_setup setup;
    void *state;
    void *levels;
    struct bot bot;
    int ticks;
    bool calm;                /* of the frames that are drawn */
    struct sound_list sounds; /* of the last tick */
};

/* Zeroes in the setup stand for the defaults: 1280x720, level 1, a follow of 30. */
struct match match_start(const struct game *game, struct game_setup setup);
void match_free(struct match *match);

void match_tick(struct match *match, struct game_input input);
/* What a strategy does in the next tick. */
struct game_input match_input(struct match *match, enum strategy strategy);
/* Plays until the game ends or has run for `max_ticks`. */
struct game_status match_play(struct match *match, enum strategy strategy, int max_ticks);

struct game_status match_status(const struct match *match);
