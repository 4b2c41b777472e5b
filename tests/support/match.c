#include "support/match.h"

#include <stdlib.h>

#include "base/log.h"
#include "daemon/theme/levels.h"
#include "support/assets.h"

const char *const strategy_names[] = { "novice", "expert", "stand", "corner", "circle", "tap" };

struct match match_start(const struct game *game, struct game_setup setup)
{
    struct match match = { .game = game, .state = allocate(1, game->state_size) };
    struct error err;

    if (!levels_load(game, test_assets_dir(), &match.levels, &err)) {
        log_error("%s", err.message);
        abort();
    }
    if (vec_is_zero(setup.field))
        setup.field = vec(1280, 720);
    setup.level = max_int(setup.level, 1);
    setup.follow = setup.follow ? setup.follow : 30;
    setup.levels = match.levels;
    match.setup = setup;
    game->start(match.state, &setup);
    return match;
}

void match_free(struct match *match)
{
    free(match->state);
    free(match->levels);
}

struct game_status match_status(const struct match *match)
{
    return match->game->status(match->state);
}

void match_tick(struct match *match, struct game_input input)
{
    match->sounds.count = 0;
    match->game->tick(match->state, &input, &match->sounds);
    match->ticks++;
}

static struct game_input bot_input(struct match *match, enum bot_skill skill)
{
    struct game_input input = { 0 };

    if (match->bot.skill != skill)
        match->bot = bot_create(skill, match->setup.seed, match_status(match).avatar);
    match->game->bot(match->state, &match->bot, &input);
    return input;
}

/* Each seed is lazy in its own way: another corner, another pace. */
static struct vec lazy_place(const struct match *match, enum strategy strategy)
{
    struct vec field = match->setup.field;
    struct rng habit = rng_seed(match->setup.seed);
    float pace = rng_between(&habit, 0, 1);
    int corner = rng_below(&habit, 4);

    if (strategy == STRATEGY_CORNER)
        return vec(corner & 1 ? field.x : 0, corner & 2 ? field.y : 0);
    if (strategy == STRATEGY_CIRCLE) {
        struct vec round = vec_polar((float)match->ticks * TURN / lerp(150, 420, pace), 0.36f);

        return vec(field.x * (0.5f + round.x), field.y * (0.5f + round.y));
    }
    bool left = match->ticks / (int)lerp(30, 120, pace) % 2;

    return vec(field.x * (left ? 0.1f : 0.9f), field.y * (corner & 1 ? 0.5f : 0.8f));
}

struct game_input match_input(struct match *match, enum strategy strategy)
{
    switch (strategy) {
    case STRATEGY_NOVICE:
        return bot_input(match, BOT_NOVICE);
    case STRATEGY_EXPERT:
        return bot_input(match, BOT_EXPERT);
    case STRATEGY_STAND:
        return (struct game_input){ 0 };
    default:
        return (struct game_input){ .pointing = true, .pointer = lazy_place(match, strategy) };
    }
}

struct game_status match_play(struct match *match, enum strategy strategy, int max_ticks)
{
    while (match->ticks < max_ticks && !match_status(match).ending)
        match_tick(match, match_input(match, strategy));
    return match_status(match);
}
