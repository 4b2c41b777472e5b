/* The player's plane: flying, firing, being hurt, and the gifts that it collects. */
#include "games/hits.h"
#include "games/hud.h"
#include "games/sky/sky.h"
#include "games/steering.h"

enum {
    HALF_SPAN = 50,
    RELOAD_TICKS = 16,
    RAPID_RELOAD_TICKS = 8,
    RAPID_TICKS = SECONDS(8),
    GIFT_VALUE = 2,
    FREEZE_TICKS = SECONDS(0.08),
};

#define KEY_SPEED 8.0f
#define GIFT_SPEED 1.7f
#define GIFT_PULL 0.9f /* sideways, towards the plane */

struct box sky_airspace(const struct sky *game)
{
    float top = game->tuning->arcade ? hud_height(game->field) : 0;

    return box_grow(box_edges(0, top, game->field.x, game->field.y), -HALF_SPAN);
}

static void fire(struct sky *game, struct sound_list *sounds)
{
    struct plane *plane = &game->plane;

    for (int gun = 0; gun < plane->guns; gun++) {
        float side = (float)gun - (float)(plane->guns - 1) / 2;
        float splay = plane->guns == MOST_GUNS ? 0.13f * side : 0;

        sky_fire_bullet(game, vec_offset(plane->at, 34 * side, -44), splay - TURN / 4);
    }
    plane->reload = plane->rapid > 0 ? RAPID_RELOAD_TICKS : RELOAD_TICKS;
    sound_play_pitched(sounds, "shot", plane->rapid > 0 ? 3 : 0);
}

void sky_fly_plane(struct sky *game, const struct game_input *input, struct sound_list *sounds)
{
    struct plane *plane = &game->plane;
    struct steering steering = { .follow = game->follow, .key_speed = KEY_SPEED };

    plane->at = steer(plane->at, input, steering, sky_airspace(game));
    count_down(&plane->mercy);
    count_down(&plane->rapid);
    count_down(&plane->cheer);
    if (count_down(&plane->reload))
        fire(game, sounds);
    if (game->ticks % 9 == 0)
        effects_dust(&game->effects, plane->health == 1 ? "sky/smoke" : "sky/exhaust",
                     vec_offset(plane->at, 0, 54), vec(0, 50));
}

static bool meets_circle(const struct sky *game, struct step other, float radius)
{
    return circles_meet(game->tuning->arcade, STEP_OF(&game->plane), PLANE_RADIUS, other, radius);
}

static bool meets_box(const struct sky *game, struct step other, struct vec size)
{
    return circle_meets_box(game->tuning->arcade, STEP_OF(&game->plane), PLANE_RADIUS, other, size);
}

static void hurt(struct sky *game, struct sound_list *sounds)
{
    struct plane *plane = &game->plane;

    plane->mercy = game->tuning->mercy;
    game->freeze = game->tuning->arcade ? FREEZE_TICKS : 0;
    if (plane->shielded) {
        plane->shielded = false;
        effects_burst(&game->effects, "common/drop", plane->at, 10, 130);
        sound_play(sounds, "pop");
        return;
    }
    plane->health--;
    plane->guns = max_int(1, plane->guns - 1);
    effects_burst(&game->effects, "sky/smoke", plane->at, 9, 120);
    effects_trail(&game->effects, "common/heart-lost", plane->at, vec(0, -120));
    sound_play(sounds, plane->health > 0 ? "hurt" : "explosion");
}

/* Uses up the first danger that the plane has met. False if there is none. */
static bool crash(struct sky *game, struct sound_list *sounds)
{
    for (struct shot *yarn = game->yarn; yarn < game->yarn + MAX_YARN; yarn++) {
        if (yarn->flying && meets_circle(game, STEP_OF(yarn), YARN_RADIUS)) {
            yarn->flying = false;
            return true;
        }
    }
    for (struct cat *cat = game->cats; cat < game->cats + MAX_CATS; cat++) {
        if (cat->health > 0 && meets_box(game, STEP_OF(cat), cat_box(cat).size)) {
            sky_hit_cat(game, cat, cat->health, sounds);
            return true;
        }
    }
    return game->boss.stage == BOSS_FIGHTING &&
           meets_box(game, STEP_OF(&game->boss), boss_box(&game->boss).size);
}

void sky_drop_gift(struct sky *game, struct vec at, enum gift_kind kind)
{
    at = box_clamp(sky_airspace(game), at);
    for (struct gift *gift = game->gifts; gift < game->gifts + MAX_GIFTS; gift++) {
        if (gift->kind == GIFT_NONE) {
            *gift = (struct gift){ kind, at, at, game->ticks };
            return;
        }
    }
}

static void collect(struct sky *game, enum gift_kind kind, struct sound_list *sounds)
{
    static const char *const words[] = {
        [GIFT_GUN] = N_("More cheese!"),
        [GIFT_RAPID] = N_("Rapid fire!"),
        [GIFT_SHIELD] = N_("Shield!"),
        [GIFT_HEART] = N_("Repaired!"),
    };
    struct plane *plane = &game->plane;

    if (kind == GIFT_GUN)
        plane->guns = min_int(plane->guns + 1, MOST_GUNS);
    else if (kind == GIFT_RAPID)
        plane->rapid = RAPID_TICKS;
    else if (kind == GIFT_SHIELD)
        plane->shielded = true;
    else
        plane->health = min_int(plane->health + 1, SKY_HEALTH);
    plane->cheer = SECONDS(0.7);
    game->score += GIFT_VALUE;
    effects_words(&game->effects, vec_offset(plane->at, 0, -40), words[kind], 0, COLOR_CREAM);
    effects_burst(&game->effects, "common/gold-spark", plane->at, 8, 110);
    sound_play(sounds, kind == GIFT_HEART ? "heal" : "power-up");
}

static void move_gift(struct sky *game, struct gift *gift, struct sound_list *sounds)
{
    float pull = clamp((game->plane.at.x - gift->at.x) / 100, -GIFT_PULL, GIFT_PULL);

    gift->at = vec_offset(gift->at, pull, GIFT_SPEED * sky_depth(game));
    if (meets_circle(game, STEP_OF(gift), GIFT_RADIUS)) {
        collect(game, gift->kind, sounds);
        gift->kind = GIFT_NONE;
    } else if (gift->at.y > game->field.y + 2 * GIFT_RADIUS) {
        gift->kind = GIFT_NONE;
    }
}

void sky_collide_plane(struct sky *game, struct sound_list *sounds)
{
    for (int i = 0; i < MAX_GIFTS; i++)
        if (game->gifts[i].kind != GIFT_NONE)
            move_gift(game, &game->gifts[i], sounds);
    if (game->plane.mercy == 0 && crash(game, sounds))
        hurt(game, sounds);
}
