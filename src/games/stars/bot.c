/* Goes for whichever prize lands next. The expert also waits for junk that is in its way. */
#include "games/bot.h"

#include "games/stars/stars.h"

/* Nobody acts on something in the instant that it appears. */
enum { TICKS_TO_SEE = SECONDS(0.2) };

static float landing_x(const struct drop *drop)
{
    return drop_place(drop, (float)drop->lands).x;
}

static const struct drop *next_to_land(const struct stars *game, bool junk)
{
    const struct drop *next = NULL;

    for (const struct drop *drop = game->drops; drop < game->drops + MAX_DROPS; drop++) {
        float depth = drop_place(drop, (float)game->ticks).y - game->basket.y;

        if (drop_is_out(drop, game->ticks - TICKS_TO_SEE) && (drop->kind == DROP_JUNK) == junk &&
            depth < (junk ? DROP_SIZE : 0) && (!next || drop->lands < next->lands))
            next = drop;
    }
    return next;
}

/* As near to `x` as the basket can get without passing under the junk. */
static float short_of(const struct stars *game, const struct drop *junk, float x)
{
    float berth = (BASKET_WIDTH + DROP_SIZE) / 2.0f + 16;
    float junk_x = landing_x(junk);

    return game->basket.x < junk_x ? fminf(x, junk_x - berth) : fmaxf(x, junk_x + berth);
}

void stars_bot(const void *state, struct bot *bot, struct game_input *input)
{
    const struct stars *game = state;

    if (bot_thinks(bot)) {
        const struct drop *prize = next_to_land(game, false);
        const struct drop *junk = next_to_land(game, true);
        float x = prize ? landing_x(prize) : game->basket.x;

        if (bot->skill == BOT_EXPERT && junk && (!prize || junk->lands < prize->lands))
            x = short_of(game, junk, x);
        bot_aim(bot, vec(x, game->basket.y));
    }
    bot_point(bot, game->field, input);
}
