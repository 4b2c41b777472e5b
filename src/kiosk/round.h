/* One play of one game, by a visitor or a bot. */
#pragma once

#include "games/bot.h"

struct round {
    const struct game *game;
    struct game_setup setup;
    void *state; /* large enough for any game */
    struct game_status status;
    int ticks; /* of the clock on the wall */
    bool slow; /* it rests on every other one */
    bool resting;
    struct bot bot;
    bool bot_played; /* so the score does not rank */
    bool moving;     /* the last kiosk tick did not pause it */
};

void round_init(struct round *round);
void round_free(struct round *round);

void round_start(struct round *round, const struct game *game, struct game_setup setup);
/* Call once a kiosk tick. False when a slow round sits this one out. */
bool round_is_due(struct round *round);
/* A bot of the given skill plays in place of `input`. */
void round_tick(struct round *round, struct game_input input, enum bot_skill skill,
                struct sound_list *sounds);

void round_draw(const struct round *round, bool hitboxes, struct draw_list *list);
