/* The bot goes for the handiest apple, by a detour when something is in the way. */
#include "games/bot.h"
#include "games/paddock/paddock.h"

enum { DETOURS = 16, PACE = 12 };

/* What a straight run costs, in units of distance. Only an expert allows for rolling. */
static float run_cost(const struct paddock *game, enum bot_skill skill, struct vec from,
                      struct vec to)
{
    float cost = vec_distance(from, to);

    for (const struct apple *apple = game->apples; apple < game->apples + game->apple_count;
         apple++) {
        if (apple->value >= 0)
            continue;
        float ticks = skill == BOT_EXPERT ? vec_distance(game->pony.at, apple->at) / PACE : 0;
        struct vec at = vec_add(apple->at, vec_scale(apple->velocity, ticks));
        float gap = path_distance(vec_toward(from, to, 15), to, at) - PONY_RADIUS - APPLE_RADIUS;

        cost += 500 * clamp(1 - gap / 20, 0, 1.5f);
    }
    for (int i = 0; i < game->obstacle_count; i++) {
        const struct obstacle *obstacle = &game->obstacles[i];

        if (path_distance(from, to, obstacle->at) < obstacle->radius + PONY_RADIUS / 2)
            cost += obstacle->kind == OBSTACLE_MUD ? 250 : 60;
    }
    return cost;
}

static struct vec handiest_apple(const struct paddock *game, enum bot_skill skill)
{
    struct vec pony = game->pony.at;
    struct vec best = game->pen.centre;
    float least = INFINITY;

    for (const struct apple *apple = game->apples; apple < game->apples + game->apple_count;
         apple++) {
        if (apple->value <= 0)
            continue;
        float ticks = skill == BOT_EXPERT ? vec_distance(pony, apple->at) / PACE : 0;
        struct vec at =
            box_clamp(paddock_run(game), vec_add(apple->at, vec_scale(apple->velocity, ticks)));
        float cost = vec_distance(pony, at) + 0.2f * run_cost(game, skill, pony, at);

        if (cost < least) {
            best = at;
            least = cost;
        }
    }
    return best;
}

static struct vec next_place(const struct paddock *game, struct bot *bot)
{
    struct vec pony = game->pony.at;
    struct vec apple = handiest_apple(game, bot->skill);
    struct vec best = apple;
    float least = run_cost(game, bot->skill, pony, apple);

    for (int i = 0; i < DETOURS; i++) {
        struct vec aside = vec_polar((float)i * TURN / DETOURS, rng_between(&bot->rng, 90, 260));
        struct vec via = box_clamp(paddock_run(game), vec_add(pony, aside));
        float cost = run_cost(game, bot->skill, pony, via) + run_cost(game, bot->skill, via, apple);

        if (cost + 10 < least) {
            best = via;
            least = cost;
        }
    }
    return best;
}

void paddock_bot(const void *state, struct bot *bot, struct game_input *input)
{
    const struct paddock *game = state;
    struct vec field = vec(box_right(game->pen), box_bottom(game->pen));

    if (bot_thinks(bot))
        bot_aim(bot, next_place(game, bot));
    bot_point(bot, field, input);
}
