/* What comes when: a level is a few formations and then the boss. */
#include "games/sky/sky.h"

enum {
    WAVES_PER_LEVEL = 6,
    WAVE_TICKS = SECONDS(5.5), /* at a pace of 1, as is the next */
    LONE_CAT_TICKS = SECONDS(1.1),
    BREATHER_TICKS = SECONDS(0.8),
    FILE_TICKS = SECONDS(0.4),
    EDGE = 60,
    REACH = 300,
    HIGHEST_PERCH = 216,
    LOWEST_PERCH = 296,
};

struct formation {
    enum cat_kind kind;
    int count;
    float across; /* between neighbours */
    float behind; /* how far each trails its neighbour */
    bool vee;     /* led from the middle, and not from one end */
    bool dives;   /* at where the plane is now */
    float sway;
    int linger; /* ticks */
};

/* Level 1 flies the first few in order. Later levels draw from all but the first. */
static const struct formation formations[] = {
    { CAT_BALLOON, 4, .across = 140, .sway = 20 },
    { CAT_BIPLANE, 5, .across = 105, .behind = 70, .vee = true },
    { CAT_BALLOON, 6, .across = 105, .behind = 64, .sway = 24 },
    { CAT_BOMBER, 2, .across = 300, .sway = 20, .linger = SECONDS(4) },
    { CAT_BIPLANE, 6, .behind = 100, .sway = 190 },
    { CAT_ACE, 2, .across = 380, .behind = 60, .linger = SECONDS(5) },
    { CAT_BIPLANE, 5, .across = 30, .behind = 100, .dives = true },
    { CAT_BOMBER, 3, .across = 220, .behind = 70, .vee = true, .linger = SECONDS(4) },
    { CAT_BIPLANE, 7, .across = 96, .behind = 64, .vee = true, .dives = true },
    { CAT_ACE, 3, .across = 240, .behind = 80, .vee = true, .linger = SECONDS(4) },
    { CAT_ACE, 4, .behind = 130, .sway = 220 },
};

static float slant_to_plane(const struct sky *game, float x)
{
    return clamp((game->plane.at.x - x) / game->plane.at.y, -0.7f, 0.7f);
}

/* So that a wide field is no harder to score on than a narrow one. */
static float within_reach(struct sky *game, float margin)
{
    float x = clamp(game->plane.at.x, margin, game->field.x - margin);

    return rng_between(&game->rng, fmaxf(x - REACH, margin),
                       fminf(x + REACH, game->field.x - margin));
}

/* Cats in single file would flicker past one place if they came any closer together. */
static float trailing_distance(const struct sky *game, const struct formation *formation)
{
    if (formation->across >= sky_breeds[formation->kind].size.x)
        return formation->behind;
    return fmaxf(formation->behind, sky_cat_speed(game, formation->kind) * FILE_TICKS);
}

static void send_formation(struct sky *game, const struct formation *formation)
{
    float middle = (float)(formation->count - 1) / 2;
    float margin = EDGE + formation->sway + formation->across * middle;
    /* The very first comes straight at the guns, to show what they do. */
    float x =
        game->waves == 0 ? game->plane.at.x + formation->across / 2 : within_reach(game, margin);
    float hand = rng_chance(&game->rng, 0.5f) ? -1 : 1;
    float perch = rng_between(&game->rng, HIGHEST_PERCH, LOWEST_PERCH) * sky_depth(game);

    x = clamp(x, margin, game->field.x - margin);
    game->waves++;
    game->wave_unhit = formation->count;
    for (int i = 0; i < formation->count; i++) {
        float place = (float)i - middle;
        float rank = formation->vee ? fabsf(place) : (float)i;
        struct course course = {
            .x = x + hand * place * formation->across,
            .slant = formation->dives ? slant_to_plane(game, x) : 0,
            .sway = hand * formation->sway,
            .perch = perch,
        };

        sky_add_cat(game, formation->kind, course, rank * trailing_distance(game, formation),
                    formation->linger);
    }
}

static void send_lone_cat(struct sky *game)
{
    float x = rng_between(&game->rng, EDGE, game->field.x - EDGE);
    float slant = slant_to_plane(game, x) * rng_between(&game->rng, 0, 1.2f);

    sky_add_cat(game, CAT_BIPLANE, (struct course){ .x = x, .slant = slant }, 0, 0);
}

static bool sky_is_clear(const struct sky *game)
{
    for (int i = 0; i < MAX_CATS; i++)
        if (game->cats[i].health > 0)
            return false;
    return true;
}

void sky_begin_level(struct sky *game)
{
    /* A quicker level has more waves, so that it lasts about as long. */
    game->waves_left = (int)(WAVES_PER_LEVEL * fmaxf(1, 0.7f * game->pace));
    game->next_wave = 1;
}

void sky_send_waves(struct sky *game, struct sound_list *sounds)
{
    if (game->boss.stage != BOSS_AWAY)
        return;
    if (game->tuning->arcade && sky_is_clear(game))
        game->next_wave = min_int(game->next_wave, BREATHER_TICKS);
    if (!count_down(&game->next_wave))
        return;

    if (!game->tuning->arcade) {
        send_lone_cat(game);
    } else if (game->waves_left-- > 0) {
        int any = 1 + rng_below(&game->rng, ARRAY_COUNT(formations) - 1);

        send_formation(game,
                       &formations[game->level == 1 ? game->waves % ARRAY_COUNT(formations) : any]);
        sound_play(sounds, "whoosh");
    } else {
        sky_call_boss(game, sounds);
    }
    game->next_wave = 1 + (int)((game->tuning->arcade ? WAVE_TICKS : LONE_CAT_TICKS) / game->pace);
}
