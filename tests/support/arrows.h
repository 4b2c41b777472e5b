/* Carries out a pointing bot's plan with the arrow keys, to check that keys are a fair way to play.
 */
#pragma once

#include "games/bot.h"

static inline struct game_input arrows_input(const struct game *game, const void *state,
                                             struct bot *bot)
{
    const float near_enough = 12;
    struct game_input input = { 0 };

    game->bot(state, bot, &input);
    struct vec way = vec_sub(bot->goal, game->status(state).avatar);

    if (vec_length(way) <= near_enough)
        return (struct game_input){ 0 };
    return (struct game_input){ .stick =
                                    vec_polar(roundf(vec_angle(way) * 8 / TURN) * TURN / 8, 1) };
}
