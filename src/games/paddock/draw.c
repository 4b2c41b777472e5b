/* The pony, its apples and what is in its way, back to front. */
#include <stdio.h>

#include "games/figure.h"
#include "games/hud.h"
#include "games/paddock/paddock.h"
#include "scene/panel.h"

enum { FALL_HEIGHT = 260, ROLL_STEPS = 12, GALLOP_FRAME_TICKS = 4 };

/* The first paddock is on show, whole, before the first tick. */
static float arrival_scale(const struct paddock *game, const struct draw_list *list)
{
    return game->laid_out == 0 ? 1 : entrance(list, draw_time(list, game->ticks - game->laid_out));
}

static void draw_flies(struct draw_list *list, struct vec at, float time)
{
    for (int i = 0; i < 2; i++) {
        float own_time = flourish(list, time + at.y) + 37 * (float)i;

        draw_picture(list, "paddock/fly",
                     vec_offset(at, 40 * wave(own_time, 0.7f), -36 + 10 * wave(own_time, 1.6f)));
    }
}

static void draw_apple(const struct paddock *game, const struct apple *apple,
                       struct draw_list *list)
{
    static const char *const skins[] = { "paddock/apple-1", "paddock/apple-2", "paddock/apple-3" };
    static const char *const digits[] = { "paddock/digit-1", "paddock/digit-2", "paddock/digit-3" };
    float age = draw_time(list, game->ticks - apple->lands);
    float fallen = progress(age + APPLE_FALL_TICKS, APPLE_FALL_TICKS);
    bool rolling = age > 0 && !vec_is_zero(apple->velocity) && !list->calm;
    struct vec at = draw_moving(list, apple->before, apple->at);
    struct pose pose = { .squash = age < 0 ? 0 : flourish(list, landing_squash(age)),
                         .fade = 1 - fminf(1, (list->calm ? 1 : 4) * fallen) };

    at.y -= flourish(list, FALL_HEIGHT * (1 - ease_in(fallen)));
    if (apple->value < 0) {
        at.y -= rolling ? 9 * fabsf(wave(age, 1.2f)) : 0;
        pose.mirror = apple->velocity.x < 0;
        draw_posed(list, "paddock/rotten", at, pose);
        if (age > 0)
            draw_flies(list, at, age);
        return;
    }
    if (!rolling)
        at.y += flourish(list, 2 * bob(age, apple->at.x / 300));
    else if (pose.squash == 0)
        pose.angle =
            (float)((int)(at.x / APPLE_RADIUS * ROLL_STEPS / TURN + at.y / 40) % ROLL_STEPS) *
            TURN / ROLL_STEPS;
    draw_posed(list, skins[apple->value - 1], at, pose);
    draw_posed(list, digits[apple->value - 1], vec_offset(at, 0, 2),
               (struct pose){ .fade = pose.fade });
}

static void draw_obstacle(const struct paddock *game, const struct obstacle *obstacle,
                          struct draw_list *list)
{
    float since_bump = draw_time(list, game->ticks - obstacle->bumped);
    bool bumped = obstacle->bumped > game->laid_out;
    struct pose pose = {
        .mirror = obstacle->velocity.x < 0,
        .scale = arrival_scale(game, list),
        .squash = bumped ? flourish(list, landing_squash(since_bump)) : 0,
    };
    const char *picture = "paddock/bale";

    if (obstacle->kind == OBSTACLE_SHEEP && bumped && since_bump < SECONDS(0.7))
        picture = "paddock/sheep-startled";
    else if (obstacle->kind == OBSTACLE_SHEEP)
        picture = game->ticks / 14 % 2 ? "paddock/sheep-1" : "paddock/sheep-2";
    draw_posed(list, picture, draw_moving(list, obstacle->before, obstacle->at), pose);
}

static const char *pony_head(const struct paddock *game, const struct draw_list *list)
{
    const struct pony *pony = &game->pony;

    if (pony->queasy_ticks > 0)
        return "paddock/head-yuck";
    if (pony->munch_ticks > 0)
        return pony->munch_ticks / 6 % 2 ? "paddock/head-joy" : "paddock/head-chew";
    if (game->cheer_ticks > 0)
        return "paddock/head-joy";
    if (game->ending)
        return "paddock/head-chew";
    if (pony->muddy || paddock_clock_is_low(game))
        return "paddock/head-worried";
    return is_blinking(list, game->ticks) ? "paddock/head-joy" : "paddock/head";
}

/* The head and the body are separate pictures about one centre, so any face goes with any gait. */
static void draw_pony(const struct paddock *game, struct draw_list *list)
{
    static const struct look gallop[] = {
        { "paddock/gallop-1", .tilt = -0.1f, .lift = 3 },
        { "paddock/gallop-2", .lift = 8 },
        { "paddock/gallop-3", .tilt = 0.1f, .lift = 3 },
        { "paddock/gallop-4", .lift = 0 },
    };
    const struct pony *pony = &game->pony;
    float time = flourish(list, draw_time(list, game->ticks));
    struct look look = { .picture = (int)time / 40 % 2 ? "paddock/stand-1" : "paddock/stand-2" };

    if (vec_distance(pony->before, pony->at) > 1)
        look = gallop[game->ticks / GALLOP_FRAME_TICKS % ARRAY_COUNT(gallop)];
    else if (game->cheer_ticks > 0)
        look = (struct look){ "paddock/gallop-1", .tilt = -0.35f,
                              .lift = 6 + 14 * fabsf(wave(time, 1.2f)) };

    struct figure figure =
        figure_of(list, look, draw_moving(list, pony->before, pony->at), pony->facing_left, 1);
    float shudder = pony->queasy_ticks > 0 ? 3 * wave(time, 5) : 0;

    draw_figure(list, look.picture, figure);
    figure.at = vec_offset(figure.at, shudder, 1.5f * bob(time, 0));
    draw_figure(list, pony_head(game, list), figure);
}

static void draw_ground_marks(const struct paddock *game, struct draw_list *list)
{
    for (int i = 0; i < game->obstacle_count; i++) {
        const struct obstacle *obstacle = &game->obstacles[i];
        struct vec at = draw_moving(list, obstacle->before, obstacle->at);

        if (obstacle->kind == OBSTACLE_MUD)
            draw_posed(list, "paddock/mud", at,
                       (struct pose){ .scale = arrival_scale(game, list) });
        else
            draw_shadow(list, vec_offset(at, 0, obstacle->radius), 116);
    }
    for (int i = 0; i < game->apple_count; i++) {
        const struct apple *apple = &game->apples[i];
        struct vec at = draw_moving(list, apple->before, apple->at);

        if (apple->value == 3 && game->ticks >= apple->lands)
            draw_picture(list, "common/glow", at);
        if (apple->value != 0)
            draw_shadow(list, vec_offset(at, 0, APPLE_RADIUS), 68);
    }
    draw_player_ring(list, vec_offset(draw_moving(list, game->pony.before, game->pony.at), 0, 56),
                     132);
}

static void draw_solids(const struct paddock *game, struct draw_list *list, bool in_front)
{
    for (int i = 0; i < game->obstacle_count; i++) {
        const struct obstacle *obstacle = &game->obstacles[i];

        if (obstacle->kind != OBSTACLE_MUD && (obstacle->at.y > game->pony.at.y) == in_front)
            draw_obstacle(game, obstacle, list);
    }
}

/* The multiplier rides above the pony, over a bar that shows how long it will last. */
static void draw_streak(const struct paddock *game, struct draw_list *list)
{
    int multiplier = paddock_multiplier(game);
    struct vec at = vec_offset(draw_moving(list, game->pony.before, game->pony.at), 0, -108);
    struct box bar = box_at(vec_offset(at, 0, 30), 60, 7);
    float left = progress((float)game->streak_ticks, game->tuning->streak_ticks);

    if (multiplier == 1 || game->ending)
        return;
    draw_picture(list, multiplier == 2 ? "paddock/double" : "paddock/triple", at);
    draw_gauge(list, bar, left, COLOR_GOLD);
}

/* The seconds that a paddock earned drop in under the clock. */
static void draw_time_bonus(const struct paddock *game, struct draw_list *list)
{
    float age = draw_time(list, CHEER_TICKS - game->cheer_ticks);
    struct vec at = vec(fminf(134, list->field.x * 0.15f),
                        hud_height(list->field) + 16 - 40 * (1 - entrance(list, age)));
    char text[16];

    if (game->cheer_ticks == 0 || game->ending)
        return;
    snprintf(text, sizeof(text), "+%d", game->bonus_seconds);
    draw_panel(list, box_at(at, 190, 84), 36);
    draw_picture(list, "common/clock", vec_offset(at, -46, -3));
    draw_text(list, vec_offset(at, 34, -3), text,
              (struct text_style){ .size = 58, .fill = COLOR_INK, .max_width = 90 });
}

static void draw_counters(const struct paddock *game, struct draw_list *list)
{
    struct hud hud = {
        .main = { .icon = "paddock/apple-2", .value = game->score },
        .left = { "common/clock", paddock_clock_seconds(game), .is_seconds = true,
                  .urgent = paddock_clock_is_low(game) && !game->ending },
        .best = hud_best(game->best, game->score),
        .ticks = game->ticks,
    };

    hud_draw(&hud, list);
}

void paddock_draw(const void *state, struct draw_list *list)
{
    const struct paddock *game = state;

    paddock_draw_meadow(list, game->level);
    draw_ground_marks(game, list);
    effects_draw_dust(&game->effects, list);
    draw_solids(game, list, false);
    draw_pony(game, list);
    draw_solids(game, list, true);
    draw_streak(game, list);
    /* Over everything, so that a sheep never hides the last one. */
    for (int i = 0; i < game->apple_count; i++)
        if (game->apples[i].value != 0)
            draw_apple(game, &game->apples[i], list);
    draw_counters(game, list);
    effects_draw(&game->effects, list);
    draw_time_bonus(game, list);
}
