/* A frame of Sky Patrol, and the plane's own side of it. */
#include "games/figure.h"
#include "games/hud.h"
#include "games/sky/sky.h"

enum { DIZZY_TICKS = SECONDS(0.9), CRASH_TICKS = SECONDS(1.5), TOO_CLOSE = 130 };

static bool in_danger(const struct sky *game)
{
    for (const struct shot *yarn = game->yarn; yarn < game->yarn + MAX_YARN; yarn++)
        if (yarn->flying && vec_distance(yarn->at, game->plane.at) < TOO_CLOSE)
            return true;
    for (const struct cat *cat = game->cats; cat < game->cats + MAX_CATS; cat++)
        if (cat->health > 0 && circle_overlaps_box(game->plane.at, TOO_CLOSE, cat_box(cat)))
            return true;
    return false;
}

static const char *plane_picture(const struct sky *game)
{
    if (game->plane.mercy > game->tuning->mercy - DIZZY_TICKS)
        return "sky/plane-dizzy";
    if (game->plane.cheer > 0)
        return "sky/plane-glad";
    return in_danger(game) ? "sky/plane-scared" : "sky/plane";
}

/* The plane spins away into the distance, and its pilot floats down. */
static void draw_crash(struct vec at, float age, struct draw_list *list)
{
    float share = floorf(progress(age, CRASH_TICKS) * 24) / 24;
    float drift = flourish(list, age);

    if (share < 1 && !list->calm)
        draw_posed(list, "sky/plane-empty", vec_offset(at, age, age),
                   (struct pose){ .scale = 1 - share, .angle = 2 * TURN * share });
    draw_posed(list, "sky/pilot-parachute",
               vec_offset(at, 12 * bob(drift, 0), -70 * ease_out(progress(drift, SECONDS(0.5)))),
               (struct pose){ .scale = entrance(list, age) });
}

static void draw_plane(const struct sky *game, float now, struct draw_list *list)
{
    const struct plane *plane = &game->plane;
    float idle = flourish(list, now);
    struct vec at = vec_offset(draw_moving(list, plane->before, plane->at), 0, 2 * bob(idle, 0));
    float bank = flourish(list, roundf(clamp((plane->at.x - plane->before.x) / 2, -4, 4)));
    struct pose pose = {
        .angle = 0.07f * bank,
        .squash = -0.02f * fabsf(bank),
        .fade = plane->mercy > 0 ? safe_fade(list, now) : 0,
    };

    draw_picture(list, plane->shielded ? "sky/shield" : "sky/ring", at);
    if (plane->rapid > 0)
        draw_posed(list, "sky/boosters", vec_add(at, vec_polar(pose.angle + TURN / 4, 28)), pose);
    draw_posed(list, plane_picture(game), at, pose);
    draw_posed(list, (int)idle / 3 % 2 ? "sky/propeller-1" : "sky/propeller-2",
               vec_add(at, vec_polar(pose.angle - TURN / 4, 44)), pose);
}

static void draw_gift(const struct gift *gift, float now, struct draw_list *list)
{
    static const char *const pictures[] = {
        [GIFT_GUN] = "sky/gift-gun",
        [GIFT_RAPID] = "sky/gift-rapid",
        [GIFT_SHIELD] = "sky/gift-shield",
        [GIFT_HEART] = "sky/gift-heart",
    };
    struct vec at = draw_moving(list, gift->before, gift->at);
    float age = now - (float)gift->born;
    float idle = flourish(list, age);

    draw_posed(list, "sky/rays", at,
               (struct pose){ .angle = (float)((int)idle / 5 % 6) * TURN / 48 });
    draw_posed(
        list, pictures[gift->kind], at,
        (struct pose){ .scale = entrance(list, age), .angle = 0.16f * stepped(bob(idle, 0), 2) });
}

/* No main counter: it would hide the cats as they arrive. */
static void draw_counters(const struct sky *game, struct draw_list *list)
{
    struct hud hud = {
        .right = { .icon = "common/cheese", .value = game->score },
        .best = hud_best(game->best, game->score),
        .lives = game->plane.health,
        .max_lives = SKY_HEALTH,
        .ticks = game->ticks,
    };

    hud_draw(&hud, list);
}

void sky_draw(const void *state, struct draw_list *list)
{
    const struct sky *game = state;
    /* The effects' clock is the game's own, except that it runs on after the end. */
    float now = fmaxf(0, draw_time(list, game->effects.ticks));
    float idle = flourish(list, now);

    sky_draw_scenery(list, game->level, idle);
    for (const struct shot *it = game->bullets; it < game->bullets + MAX_BULLETS; it++)
        if (it->flying)
            draw_picture(list, "sky/bullet", draw_moving(list, it->before, it->at));
    for (int i = 0; i < MAX_GIFTS; i++)
        if (game->gifts[i].kind != GIFT_NONE)
            draw_gift(&game->gifts[i], now, list);
    effects_draw_dust(&game->effects, list);
    sky_draw_foes(game, idle, list);
    if (game->plane.health > 0)
        draw_plane(game, now, list);
    else
        draw_crash(game->plane.at, now - (float)game->ticks, list);
    effects_draw(&game->effects, list);
    /* Over the effects, so that no banner or puff hides a ball. */
    sky_draw_yarn(game, idle, list);
    if (game->boss.stage != BOSS_AWAY)
        sky_draw_boss_health(&game->boss, list);
    draw_counters(game, list);
}
