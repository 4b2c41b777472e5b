/* Apple Paddock: the state that its rules, drawing and bot share. */
#pragma once

#include "games/effects.h"
#include "games/steering.h"

#define PONY_RADIUS 43.7f
#define APPLE_RADIUS 28.3f

enum {
    GOOD_APPLES = 8,
    MAX_ROTTEN = 5,
    MAX_OBSTACLES = 4,
    ROTTEN_VALUE = -2,
    APPLE_FALL_TICKS = SECONDS(0.4),
    CHEER_TICKS = SECONDS(1.3), /* between paddocks */
    LOW_CLOCK_TICKS = SECONDS(10),
};

struct paddock_tuning {
    struct steering steering;
    int clock_seconds; /* at the start; 0 for no time limit */
    int bonus_seconds; /* for the first paddock; each later one gives a second less, down to 1 */
    float growth;      /* how many steps harder each paddock is than the last */
    float roll_speed;  /* units a tick */
    int streak_ticks;  /* to reach the next apple; 0 for no streaks */
    bool arcade;       /* hits follow the path, and another paddock follows a cleared one */
};

extern const struct paddock_tuning paddock_tunings[DIFFICULTY_COUNT];

struct apple {
    int value; /* 0 once eaten */
    struct vec at, before, velocity;
    int lands;    /* the tick on which it reaches the grass */
    bool harmful; /* false while a rotten one lies where it fell, on the pony */
};

enum obstacle_kind { OBSTACLE_BALE, OBSTACLE_MUD, OBSTACLE_SHEEP };

struct obstacle {
    enum obstacle_kind kind;
    struct vec at, before, velocity;
    float radius;
    int bumped; /* the tick on which it appeared, or the pony last ran into it */
};

struct pony {
    struct vec at, before;
    bool facing_left;
    bool blocked, muddy;
    int munch_ticks, queasy_ticks; /* left to run */
};

struct paddock {
    const struct paddock_tuning *tuning;
    struct rng rng;
    struct box pen; /* the grass inside the fence */
    int ticks;
    int clock; /* ticks left, or with no time limit the ticks taken */
    int level;
    int laid_out; /* the tick on which this paddock began */
    int score;
    int best; /* to beat; 0 for none */
    int streak, streak_ticks;
    int cheer_ticks;   /* left before the next paddock */
    int bonus_seconds; /* that the last paddock earned */
    const char *ending;
    struct pony pony;
    struct apple apples[GOOD_APPLES + MAX_ROTTEN];
    int apple_count;
    struct obstacle obstacles[MAX_OBSTACLES];
    int obstacle_count;
    struct effects effects;
};

/* Where the pony's centre may go. */
static inline struct box paddock_run(const struct paddock *game)
{
    return box_grow(game->pen, -PONY_RADIUS);
}

/* What the streak multiplies a good apple's value by. */
static inline int paddock_multiplier(const struct paddock *game)
{
    return game->streak >= 16 ? 3 : game->streak >= 5 ? 2 : 1;
}

static inline bool paddock_is_timed(const struct paddock *game)
{
    return game->tuning->clock_seconds > 0;
}

static inline bool paddock_clock_is_low(const struct paddock *game)
{
    return paddock_is_timed(game) && game->clock <= LOW_CLOCK_TICKS;
}

static inline int paddock_clock_seconds(const struct paddock *game)
{
    return (game->clock + (paddock_is_timed(game) ? TICKS_PER_SECOND - 1 : 0)) / TICKS_PER_SECOND;
}

/* layout.c */
struct box paddock_pen(struct vec field);
/* Fills the pen for the current level. */
void paddock_lay_out(struct paddock *game);
/* Whether the pony can pass on every side of an obstacle, were it at `at`. */
bool paddock_leaves_lanes(const struct paddock *game, const struct obstacle *obstacle,
                          struct vec at);

/* movement.c */
void paddock_move_pony(struct paddock *game, const struct game_input *input,
                       struct sound_list *sounds);
void paddock_move_others(struct paddock *game);

/* draw.c, meadow.c and bot.c */
void paddock_draw(const void *state, struct draw_list *list);
void paddock_draw_meadow(struct draw_list *list, int level);
void paddock_bot(const void *state, struct bot *bot, struct game_input *input);
