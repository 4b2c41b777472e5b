/* The two fixed pools: the plane's bullets of cheese, and the yarn that cats throw. */
#include "games/sky/sky.h"

/* Less than any cat is tall, so a bullet cannot jump one. */
#define BULLET_SPEED 15.0f
#define BULLET_CEILING 140.0f
#define LEAST_RANGE 240.0f

static void launch(struct shot *pool, int size, struct vec from, struct vec velocity)
{
    for (struct shot *shot = pool; shot < pool + size; shot++) {
        if (!shot->flying) {
            *shot = (struct shot){ true, from, from, velocity };
            return;
        }
    }
}

void sky_fire_bullet(struct sky *game, struct vec from, float angle)
{
    launch(game->bullets, MAX_BULLETS, from, vec_polar(angle, BULLET_SPEED));
}

void sky_throw_yarn(struct sky *game, struct vec from, float angle)
{
    /* It gains speed more slowly than the cats do, so that it stays easy to read. */
    float speed = game->tuning->yarn_speed * sqrtf(game->pace) * sky_depth(game);

    launch(game->yarn, MAX_YARN, from, vec_polar(angle, speed));
}

static void advance(struct shot *shot, struct box range)
{
    shot->at = vec_add(shot->at, shot->velocity);
    shot->flying = box_contains(range, shot->at);
}

/* Whether the bullet has hit something, which then takes the hit. */
static bool strike(struct sky *game, struct vec at, struct sound_list *sounds)
{
    for (struct cat *cat = game->cats; cat < game->cats + MAX_CATS; cat++) {
        if (cat->health > 0 && circle_overlaps_box(at, BULLET_RADIUS, cat_box(cat))) {
            sky_hit_cat(game, cat, 1, sounds);
            return true;
        }
    }
    if (game->boss.stage == BOSS_AWAY ||
        !circle_overlaps_box(at, BULLET_RADIUS, boss_box(&game->boss)))
        return false;
    if (game->boss.stage == BOSS_FIGHTING)
        sky_hit_boss(game, sounds);
    return true;
}

/* Bullets crumble at this height, so that a cat is seen before it is hit. */
static float bullet_ceiling(const struct sky *game)
{
    if (!game->tuning->arcade)
        return 0;
    return clamp(game->plane.at.y - LEAST_RANGE, BULLET_CEILING, BULLET_CEILING * sky_depth(game));
}

void sky_move_shots(struct sky *game, struct sound_list *sounds)
{
    struct box range = box_grow(box_of(game->field), 2 * YARN_RADIUS);
    float ceiling = bullet_ceiling(game);

    for (struct shot *yarn = game->yarn; yarn < game->yarn + MAX_YARN; yarn++)
        if (yarn->flying)
            advance(yarn, range);
    for (struct shot *bullet = game->bullets; bullet < game->bullets + MAX_BULLETS; bullet++) {
        if (!bullet->flying)
            continue;
        advance(bullet, range);
        if (strike(game, bullet->at, sounds)) {
            effects_burst(&game->effects, "sky/crumb", bullet->at, 2, 44);
            bullet->flying = false;
        } else if (bullet->at.y < ceiling) {
            effects_trail(&game->effects, "sky/crumb", bullet->at, vec_scale(bullet->velocity, 3));
            bullet->flying = false;
        }
    }
}

void sky_clear_yarn(struct sky *game)
{
    for (struct shot *yarn = game->yarn; yarn < game->yarn + MAX_YARN; yarn++) {
        if (yarn->flying)
            effects_trail(&game->effects, "common/gold-spark", yarn->at, vec(0, -30));
        yarn->flying = false;
    }
}
