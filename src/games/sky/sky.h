/* Sky Patrol: its state, and what its rules, drawing and bot ask of one another. */
#pragma once

#include "games/effects.h"
#include "games/game.h"

enum {
    SKY_HEALTH = 3,
    MOST_GUNS = 3,

    /* The fixed pools. When one is full, whatever would join it is left out. */
    MAX_BULLETS = 64,
    MAX_YARN = 64,
    MAX_CATS = 40,
    MAX_GIFTS = 4,

    PLANE_RADIUS = 26, /* the fuselage: wings never collide */
    BULLET_RADIUS = 11,
    YARN_RADIUS = 17,
    GIFT_RADIUS = 34,
    BOSS_WIDTH = 280,
    BOSS_HEIGHT = 116,
    BOSS_PHASES = 3,

    WIND_UP_TICKS = SECONDS(0.6), /* the warning before any throw */
    BAIL_OUT_TICKS = SECONDS(0.9),
    BOSS_SINK_TICKS = SECONDS(2.2),
};

struct sky_tuning {
    bool arcade;
    bool starts_shielded;
    int mercy;        /* ticks after a hit in which the plane cannot be hurt */
    float pace;       /* at the start; cats fly, arrive and throw in proportion to it */
    float quickening; /* what the pace is multiplied by, every ten seconds */
    float yarn_speed; /* units a tick, at a pace of 1 */
    int boss_health;  /* on level 1 */
    int cats_per_gift;
};

extern const struct sky_tuning sky_tunings[DIFFICULTY_COUNT];

struct plane {
    struct vec at, before;
    int health, guns;
    bool shielded;
    int mercy, rapid, reload, cheer; /* ticks left */
};

/* A bullet of cheese or a ball of yarn. */
struct shot {
    bool flying;
    struct vec at, before, velocity;
};

enum cat_kind { CAT_NONE, CAT_BALLOON, CAT_BIPLANE, CAT_BOMBER, CAT_ACE, CAT_KINDS };

struct breed {
    struct vec size;
    int health, value;
    float speed; /* units a tick, at a pace of 1 */
    int reload;  /* ticks between throws at a pace of 1; 0 for one that never throws */
    bool aims;   /* at the plane, and not straight down */
};

extern const struct breed sky_breeds[CAT_KINDS];

/* A line down the field, with a wave along it. */
struct course {
    float x;     /* where it crosses the top edge */
    float slant; /* units across for each unit down */
    float sway;
    float perch; /* the height at which a cat that lingers does so */
};

struct cat {
    enum cat_kind kind;
    int health; /* at 0 it is bailing out, and harmless */
    int wave;
    struct course course;
    struct vec at, before;
    int linger, reload, flinch, bail_out; /* ticks left */
};

enum gift_kind { GIFT_NONE, GIFT_GUN, GIFT_RAPID, GIFT_SHIELD, GIFT_HEART };

struct gift {
    enum gift_kind kind;
    struct vec at, before;
    int born;
};

enum boss_stage { BOSS_AWAY, BOSS_ARRIVING, BOSS_FIGHTING, BOSS_SINKING };

struct boss {
    enum boss_stage stage;
    struct vec at, before;
    int health, full_health;
    float swing; /* the angle of its patrol from side to side */
    int volleys;
    int reload, flinch, stagger, sink; /* ticks left */
};

struct sky {
    const struct sky_tuning *tuning;
    struct vec field;
    int follow;
    struct rng rng;
    int ticks, score, best, level;
    float pace;
    int freeze; /* ticks left of the pause that lets a hit be felt */

    int waves;      /* sent so far */
    int waves_left; /* before the boss */
    int next_wave;  /* ticks */
    int wave_unhit; /* cats of the latest wave that have not been brought down */
    int cats_down;

    struct plane plane;
    struct shot bullets[MAX_BULLETS], yarn[MAX_YARN];
    struct cat cats[MAX_CATS];
    struct gift gifts[MAX_GIFTS];
    struct boss boss;
    struct effects effects;
};

/* Foes and gifts cross a taller field faster by this much, or it would be far easier. */
static inline float sky_depth(const struct sky *game)
{
    return game->field.y / 720;
}

static inline struct box cat_box(const struct cat *cat)
{
    return (struct box){ cat->at, sky_breeds[cat->kind].size };
}

static inline int cat_value(const struct sky *game, const struct cat *cat)
{
    return sky_breeds[cat->kind].value * game->level;
}

static inline struct box boss_box(const struct boss *boss)
{
    return box_at(boss->at, BOSS_WIDTH, BOSS_HEIGHT);
}

/* From 0, and higher as its health runs out. */
static inline int boss_phase(const struct boss *boss)
{
    return min_int(BOSS_PHASES * (boss->full_health - boss->health) / boss->full_health,
                   BOSS_PHASES - 1);
}

/* plane.c */
void sky_fly_plane(struct sky *game, const struct game_input *input, struct sound_list *sounds);
/* Hurts the plane, or rewards it, for whatever it has just flown into. */
void sky_collide_plane(struct sky *game, struct sound_list *sounds);
/* The part of the field that the plane's centre keeps to. */
struct box sky_airspace(const struct sky *game);
void sky_drop_gift(struct sky *game, struct vec at, enum gift_kind kind);

/* shots.c */
void sky_fire_bullet(struct sky *game, struct vec from, float angle);
void sky_throw_yarn(struct sky *game, struct vec from, float angle);
void sky_move_shots(struct sky *game, struct sound_list *sounds);
void sky_clear_yarn(struct sky *game);

/* waves.c */
void sky_begin_level(struct sky *game);
void sky_send_waves(struct sky *game, struct sound_list *sounds);

/* cats.c */
void sky_add_cat(struct sky *game, enum cat_kind kind, struct course course, float behind,
                 int linger);
/* In units a tick. */
float sky_cat_speed(const struct sky *game, enum cat_kind kind);
void sky_move_cats(struct sky *game, struct sound_list *sounds);
void sky_hit_cat(struct sky *game, struct cat *cat, int damage, struct sound_list *sounds);

/* boss.c */
void sky_call_boss(struct sky *game, struct sound_list *sounds);
void sky_move_boss(struct sky *game, struct sound_list *sounds);
void sky_hit_boss(struct sky *game, struct sound_list *sounds);

/* scenery.c, draw_foes.c, draw.c and bot.c. `now` only animates, and is 0 in a calm frame. */
void sky_draw_scenery(struct draw_list *list, int level, float now);
void sky_draw_foes(const struct sky *game, float now, struct draw_list *list);
void sky_draw_yarn(const struct sky *game, float now, struct draw_list *list);
void sky_draw_boss_health(const struct boss *boss, struct draw_list *list);
void sky_draw(const void *state, struct draw_list *list);
void sky_bot(const void *state, struct bot *bot, struct game_input *input);
