/*
 * What the games' bots share: a reaction time and an imperfect hand. A game's
 * bot only decides where to go.
 */
#pragma once

#include "base/rng.h"
#include "games/game.h"

enum bot_skill { BOT_OFF, BOT_NOVICE, BOT_EXPERT };

/* In the order of enum bot_skill, ending with NULL. */
extern const char *const bot_skill_names[];

struct bot {
    enum bot_skill skill;
    struct rng rng;
    int until_thought;
    struct vec hand, goal;
    int quarry; /* which of several things it is after, in a game that needs to know */
};

struct bot bot_create(enum bot_skill skill, uint64_t seed, struct vec avatar);

/* Call once a tick. True when the bot has had time to look again. */
bool bot_thinks(struct bot *bot);

/* Sends the hand to a place, missing it as its skill allows. */
void bot_aim(struct bot *bot, struct vec place);

/* Call once a tick. Moves the hand at a human speed and points with it. */
void bot_point(struct bot *bot, struct vec field, struct game_input *input);
