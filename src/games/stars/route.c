/*
 * Decides what falls, where and when. The arcade rules lay out a route for
 * the basket and drop things onto it, in the order that they land:
 *
 * - A prize lands no further from the last than keys can carry the basket,
 *   counting only time in which the prize can be seen.
 * - Junk lands clear of where the route stands, and the route waits for it
 *   to pass.
 *
 * So one path, within the speed of the keys, takes every prize and no junk.
 */
#include "games/hud.h"
#include "games/stars/stars.h"

enum {
    LEAST_NOTICE = 12,
    LEAST_GAP = 12,
    LONGEST_RUN = 760,
    SHOWER_STEP = 80,
    JUNK_CLEARANCE = (BASKET_WIDTH + DROP_SIZE) / 2 + 44,
    COMET_SLANT = 300,
};

#define EFFORT_PER_LEVEL 0.07f
#define MOST_EFFORT 0.9f
#define COMET_CHANCE 0.12f

/* Hanging and falling, as shares of a star's notice. */
static const struct {
    float hang, fall;
} timings[] = {
    [DROP_STAR] = { 0.2f, 0.8f },
    [DROP_COMET] = { 0.45f, 0.45f },
    [DROP_HEART] = { 0.2f, 0.8f },
    [DROP_JUNK] = { 0.3f, 0.5f },
};

static int quickened(const struct stars *game, int ticks, int least)
{
    float time = (float)ticks;

    for (int level = 1; level < game->level && time > (float)least; level++)
        time /= game->tuning->quickening;
    return max_int((int)time, least);
}

static int notice(const struct stars *game)
{
    return quickened(game, game->tuning->notice, LEAST_NOTICE);
}

/* The height at which a drop first dips into the basket. */
static float rim(const struct stars *game)
{
    return game->basket.y - (BASKET_HEIGHT + DROP_SIZE) / 2.0f + 1;
}

/* A place `distance` to one side of `x`, or to the other if that leaves more room. */
static float beside(const struct stars *game, float x, float side, float distance)
{
    /* The home button would hide a landing mark, and a finger held on that would leave the game. */
    float left = box_right(hud_home_button(game->field)) + DROP_SIZE;
    float right = game->field.x - BASKET_WIDTH / 2.0f;

    if (x + side * distance < left || x + side * distance > right)
        side = x < game->field.x / 2 ? 1 : -1;
    return clamp(x + side * distance, left, right);
}

static float either_side(struct stars *game)
{
    return rng_chance(&game->rng, 0.5f) ? -1 : 1;
}

static enum drop_kind choose_kind(struct stars *game)
{
    if (game->route.shower_left > 0 || game->ticks < SECONDS(5))
        return DROP_STAR;
    if (game->lives < STARS_LIVES && rng_chance(&game->rng, game->tuning->heart_chance))
        return DROP_HEART;
    if (game->level > 1 && rng_chance(&game->rng, game->tuning->junk_chance))
        return DROP_JUNK;
    return rng_chance(&game->rng, COMET_CHANCE) ? DROP_COMET : DROP_STAR;
}

/* A drop with its times, and as yet no place. */
static struct drop schedule(struct stars *game, enum drop_kind kind)
{
    float warning = (float)notice(game);
    float gap = (float)quickened(game, game->tuning->gap, LEAST_GAP);
    bool hurried = kind == DROP_JUNK || game->route.shower_left > 0;
    struct drop drop = { .kind = kind };

    gap *= hurried ? 0.4f : rng_between(&game->rng, 0.8f, 1.2f);
    drop.lands = max_int(game->route.free_at + (int)gap, game->ticks + (int)warning);
    drop.falls = drop.lands - (int)(warning * timings[kind].fall);
    drop.appears = drop.falls - (int)(warning * timings[kind].hang);
    return drop;
}

static void aim(const struct stars *game, struct drop *drop, float from_x, float to_x)
{
    drop->from = vec(from_x, hud_height(game->field) + DROP_SIZE * 0.7f);
    drop->velocity = vec_scale(vec_sub(vec(to_x, rim(game)), drop->from),
                               1 / (float)(drop->lands - drop->falls));
}

static void place_junk(struct stars *game, struct drop *drop)
{
    float distance = JUNK_CLEARANCE + rng_between(&game->rng, 0, 90);
    float x = beside(game, game->route.x, either_side(game), distance);

    aim(game, drop, x, x);
    game->route.free_at = drop->lands + (int)ceilf((BASKET_HEIGHT + DROP_SIZE) / drop->velocity.y);
}

static void place_prize(struct stars *game, struct drop *drop)
{
    struct route *route = &game->route;
    float effort = game->tuning->effort + EFFORT_PER_LEVEL * (float)(game->level - 1);
    /* However long the wait, as for the very first star, the run stays a usual one. */
    int time = min_int(drop->lands - max_int(route->free_at, drop->appears), game->tuning->gap);
    float reach = BASKET_KEY_SPEED * (float)time * fminf(effort, MOST_EFFORT);
    float x;

    if (route->shower_left > 0) {
        route->shower_left--;
        x = beside(game, route->x, route->side, fminf(reach, SHOWER_STEP));
    } else {
        float distance = fminf(reach, LONGEST_RUN) * rng_between(&game->rng, 0.4f, 1);

        x = beside(game, route->x, either_side(game), distance);
    }
    aim(game, drop, drop->kind == DROP_COMET ? beside(game, x, either_side(game), COMET_SLANT) : x,
        x);
    route->side = x < route->x ? -1 : 1;
    route->x = x;
    route->free_at = drop->lands;
}

static void plan_route(struct stars *game)
{
    for (int i = 0; i < MAX_DROPS && game->route.free_at <= game->ticks + notice(game); i++) {
        struct drop *drop = &game->drops[i];

        if (drop->kind != DROP_NONE)
            continue;
        *drop = schedule(game, choose_kind(game));
        if (drop->kind == DROP_JUNK)
            place_junk(game, drop);
        else
            place_prize(game, drop);
    }
}

/* Anywhere along the top that keys can reach in time. */
static struct drop lone_star(struct stars *game)
{
    float half = DROP_SIZE / 2.0f;
    float speed = game->tuning->speed + game->tuning->speed_per_point * (float)game->score;
    int fall_ticks = (int)((rim(game) + half) / speed);
    float reach = BASKET_KEY_SPEED * (float)fall_ticks * MOST_EFFORT;
    float x = rng_between(&game->rng, fmaxf(game->basket.x - reach, half),
                          fminf(game->basket.x + reach, game->field.x - half));

    return (struct drop){
        .kind = DROP_STAR,
        .from = vec(x, -half),
        .velocity = vec(0, speed),
        .appears = game->ticks,
        .falls = game->ticks,
        .lands = game->ticks + fall_ticks,
    };
}

void stars_plan(struct stars *game)
{
    if (game->tuning->arcade)
        plan_route(game);
    else if (game->drops[0].kind == DROP_NONE)
        game->drops[0] = lone_star(game);
}
