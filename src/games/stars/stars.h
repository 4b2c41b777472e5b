/* Star Catcher: its state, and what its rules, route, drawing and bot ask of one another. */
#pragma once

#include "games/effects.h"
#include "games/game.h"

enum {
    STARS_LIVES = 3,
    BASKET_WIDTH = 144,
    BASKET_HEIGHT = 48,
    DROP_SIZE = 48,
    MAX_DROPS = 24,
    ROOF_HEIGHT = 30,    /* from the field's bottom edge up to the mouse's feet */
    BASKET_RAISED = 152, /* and to the basket's centre */
};

#define BASKET_KEY_SPEED 14.4f

struct stars_tuning {
    bool arcade;
    float top_speed; /* of the basket under a pointer; 0 for no limit */
    int mercy;       /* ticks after a lost life in which a miss is free */

    /* Without arcade rules, in units a tick. */
    float speed, speed_per_point;

    /* With them. Both times are level 1's, in ticks, and each level divides them by `quickening`.
     */
    int notice; /* from a star's appearing to its landing */
    int gap;    /* between landings */
    float quickening;
    float effort; /* the share of a gap that level 1 may ask the player to spend running */
    float junk_chance, heart_chance;
};

extern const struct stars_tuning stars_tunings[DIFFICULTY_COUNT];

enum drop_kind { DROP_NONE, DROP_STAR, DROP_COMET, DROP_HEART, DROP_JUNK };

/* Something that appears in the sky, hangs there a moment, and falls in a straight line. */
struct drop {
    enum drop_kind kind;
    struct vec from, velocity;
    int appears, falls; /* ticks */
    int lands;          /* the tick in which it comes level with the basket's rim */
};

/* Where a player who has caught everything planned so far stands, and from when it may leave. */
struct route {
    float x;
    int free_at;
    int shower_left; /* stars still to come in a close, sweeping line */
    float side;      /* which way it last went: -1 or 1 */
};

enum mood { MOOD_EAGER, MOOD_GLAD, MOOD_SORRY, MOOD_DIZZY };

struct stars {
    const struct stars_tuning *tuning;
    struct vec field;
    struct rng rng;
    int ticks, score, best, lives, level, streak;
    int mercy; /* ticks left */

    struct vec basket, basket_before;
    bool facing_left;
    enum mood mood;
    int mood_since;

    struct route route;
    struct drop drops[MAX_DROPS];
    struct effects effects;
};

static inline struct vec drop_place(const struct drop *drop, float time)
{
    return vec_add(drop->from, vec_scale(drop->velocity, fmaxf(0, time - (float)drop->falls)));
}

static inline bool drop_is_out(const struct drop *drop, int ticks)
{
    return drop->kind != DROP_NONE && ticks >= drop->appears;
}

/* Adds the drops that will soon be due. */
void stars_plan(struct stars *game);

void stars_draw_scenery(struct draw_list *list);
void stars_draw(const void *state, struct draw_list *list);
void stars_bot(const void *state, struct bot *bot, struct game_input *input);
