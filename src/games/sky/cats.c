/* The cats in balloons and biplanes: how they fly, throw and come down. */
#include "games/sky/sky.h"

enum { OUT_OF_SIGHT = 80, SWAY_LENGTH = 520, FLINCH_TICKS = SECONDS(0.18), FORMATION_BONUS = 5 };

#define TOP_SPEED 24.0f
#define NEAREST_THROW 170.0f /* any nearer would leave no time to dodge */

static struct vec on_course(struct course course, float y)
{
    return vec(course.x + course.slant * y + course.sway * sinf(y * TURN / SWAY_LENGTH), y);
}

void sky_add_cat(struct sky *game, enum cat_kind kind, struct course course, float behind,
                 int linger)
{
    struct vec at = on_course(course, -OUT_OF_SIGHT - behind);

    for (struct cat *cat = game->cats; cat < game->cats + MAX_CATS; cat++) {
        if (cat->kind != CAT_NONE)
            continue;
        *cat = (struct cat){
            .kind = kind,
            .health = sky_breeds[kind].health,
            .wave = game->waves,
            .course = course,
            .at = at,
            .before = at,
            .linger = linger,
        };
        return;
    }
}

float sky_cat_speed(const struct sky *game, enum cat_kind kind)
{
    return fminf(sky_breeds[kind].speed * game->pace * sky_depth(game), TOP_SPEED);
}

static void fly(const struct sky *game, struct cat *cat)
{
    if (cat->linger > 0 && cat->at.y >= cat->course.perch)
        cat->linger--;
    else
        cat->at = on_course(cat->course, cat->at.y + sky_cat_speed(game, cat->kind));
}

static void work_throw(struct sky *game, struct cat *cat, struct sound_list *sounds)
{
    const struct breed *breed = &sky_breeds[cat->kind];
    struct vec paw = vec(cat->at.x, box_bottom(cat_box(cat)));
    struct vec to_plane = vec_sub(game->plane.at, paw);

    /* Nothing is thrown from out of sight, or from behind the plane. */
    if (paw.y < box_top(sky_airspace(game)) || to_plane.y < 0)
        cat->reload = 0;
    else if (cat->reload == 0)
        cat->reload = WIND_UP_TICKS + 1;
    if (!count_down(&cat->reload) || vec_length(to_plane) < NEAREST_THROW)
        return;
    sky_throw_yarn(game, paw, breed->aims ? vec_angle(to_plane) : TURN / 4);
    cat->reload = max_int(WIND_UP_TICKS, (int)((float)breed->reload / game->pace));
    sound_play(sounds, "enemy-shot");
}

void sky_move_cats(struct sky *game, struct sound_list *sounds)
{
    for (struct cat *cat = game->cats; cat < game->cats + MAX_CATS; cat++) {
        if (count_down(&cat->bail_out))
            cat->kind = CAT_NONE;
        if (cat->health == 0)
            continue;
        count_down(&cat->flinch);
        fly(game, cat);
        if (cat->at.y > game->field.y + OUT_OF_SIGHT)
            *cat = (struct cat){ 0 };
        else if (sky_breeds[cat->kind].reload > 0)
            work_throw(game, cat, sounds);
    }
}

/* Whatever the plane most lacks. */
static enum gift_kind choose_gift(struct sky *game)
{
    if (game->plane.guns == 1)
        return GIFT_GUN;
    if (!game->plane.shielded && rng_chance(&game->rng, 0.25f))
        return GIFT_SHIELD;
    return game->plane.guns < MOST_GUNS && rng_chance(&game->rng, 0.6f) ? GIFT_GUN : GIFT_RAPID;
}

static void reward(struct sky *game, const struct cat *cat, struct sound_list *sounds)
{
    /* Gifts come no more often as the cats come faster. */
    if (++game->cats_down >= (int)((float)game->tuning->cats_per_gift * game->pace)) {
        game->cats_down = 0;
        sky_drop_gift(game, vec_offset(cat->at, 0, 80), choose_gift(game));
    }
    if (cat->wave != game->waves || --game->wave_unhit > 0)
        return;
    game->score += FORMATION_BONUS * game->level;
    game->plane.cheer = SECONDS(0.7);
    effects_words(&game->effects, vec_offset(game->plane.at, 0, -100), N_("Got them all!"), 0,
                  COLOR_CREAM);
    sound_play(sounds, "bonus");
}

void sky_hit_cat(struct sky *game, struct cat *cat, int damage, struct sound_list *sounds)
{
    int value = cat_value(game, cat);

    cat->health -= damage;
    cat->flinch = FLINCH_TICKS;
    sound_play(sounds, "hit");
    if (cat->health > 0)
        return;
    cat->bail_out = BAIL_OUT_TICKS;
    game->score += value;
    effects_burst(&game->effects, "common/puff", cat->at, 7, 90);
    effects_number(&game->effects, vec_offset(cat->at, 54, 60), value, COLOR_GOLD);
    sound_play(sounds, "explosion");
    if (game->tuning->arcade)
        reward(game, cat, sounds);
}
