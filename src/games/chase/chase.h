/* Cat & Mouse: the state that its rules, drawing and bot share. */
#pragma once

#include "games/effects.h"
#include "games/game.h"

enum {
    CHASE_LIVES = 3,
    MAX_CATS = 5,
    CHEESE_RADIUS = 32,
    CAT_WARNING_TICKS = SECONDS(1.5),
    CAT_POUNCE_TICKS = SECONDS(0.4),
    CAT_GLOAT_TICKS = SECONDS(0.8),
    CAT_DAZE_TICKS = SECONDS(3),
};

/* Times count from the last catch, so that every life is a fair try at the record. */
struct chase_tuning {
    float radius;           /* of the mouse and of each cat */
    float key_speed;        /* units a tick */
    float cat_speed;        /* units a tick, */
    int calm_ticks;         /* for this long, */
    float hurry;            /* and then this much more with every second */
    int cats;               /* at most */
    int arrivals[MAX_CATS]; /* the second at which each is announced */
    int crouch_ticks;       /* before a pounce */
    int cheese_wait;        /* 0 for no cheese */
    int fright_ticks;       /* after cheese */
    int safe_ticks;         /* after a catch */
    bool arcade; /* hits follow the path, leaps excite, and play keeps off the counters */
};

extern const struct chase_tuning chase_tunings[DIFFICULTY_COUNT];

enum cat_kind { CAT_STALKER, CAT_POUNCER, CAT_AMBUSHER, CAT_KINDS };

enum cat_mood {
    CAT_ABSENT,
    CAT_PEEKING, /* in from the edge, to announce itself */
    CAT_HUNTING,
    CAT_CROUCHING,
    CAT_POUNCING,
    CAT_RESTING, /* after a pounce */
    CAT_FLEEING,
    CAT_DAZED, /* bumped as it fled */
    CAT_GLOATING,
    CAT_RETREATING,
};

struct cat {
    enum cat_kind kind;
    enum cat_mood mood;
    int mood_ticks; /* spent in this mood */
    struct vec at, before;
    struct vec goal; /* of a peek, a pounce or a retreat */
    bool facing_left;
};

struct chase_mouse {
    struct vec at, before;
    struct vec drift; /* its velocity, smoothed: where it seems to be going */
    bool facing_left;
    int safe_ticks, dizzy_ticks, joy_ticks; /* left to run */
};

struct chase_cheese {
    struct vec at;
    int wait; /* until it appears; 0 while it lies there */
    int appeared;
};

struct chase {
    const struct chase_tuning *tuning;
    struct rng rng;
    struct vec field;
    struct box floor; /* where a centre may go */
    float roominess;  /* scales the cats' speed: 1 on a 16:9 field */
    int ticks;
    int survived; /* ticks since the last catch */
    int longest;  /* whole seconds */
    int best;     /* to beat; 0 for none */
    int lives;
    float excitement; /* of the cats, by the mouse's leaps: from 0 to 1 */
    struct chase_mouse mouse;
    struct cat cats[MAX_CATS];
    struct chase_cheese cheese;
    struct effects effects;
};

static inline bool chase_has_cheese(const struct chase *game)
{
    return game->tuning->cheese_wait > 0 && game->cheese.wait == 0;
}

static inline bool cat_is_dangerous(const struct cat *cat)
{
    return cat->mood >= CAT_HUNTING && cat->mood <= CAT_RESTING;
}

static inline bool cat_is_in_room(const struct cat *cat)
{
    return cat->mood > CAT_PEEKING;
}

/* cats.c */
void chase_move_cats(struct chase *game, struct sound_list *sounds);
void cat_set_mood(struct cat *cat, enum cat_mood mood);
/* How fast a hunting cat walks now, in units a tick. */
float chase_cat_speed(const struct chase *game);

/* draw.c, room.c and bot.c */
void chase_draw(const void *state, struct draw_list *list);
void chase_draw_room(struct draw_list *list);
void chase_bot(const void *state, struct bot *bot, struct game_input *input);
