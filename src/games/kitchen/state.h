/* The state of a game of Kitchen Rage, and the parts of the game that share it. */
#pragma once

#include "games/effects.h"
#include "games/game.h"
#include "games/hits.h"
#include "games/hud.h"
#include "games/kitchen/room.h"
#include "games/kitchen/route.h"
#include "games/kitchen/tuning.h"

enum { LEVEL_COUNT = 7, NONE = -1, CLEARED_TICKS = SECONDS(1.8) };

enum mouse_state {
    MOUSE_SITTING,
    MOUSE_STARTLED,
    MOUSE_RUNNING,
    MOUSE_PANTING,
    MOUSE_SNEAKING, /* towards the cheese in a trap */
    MOUSE_DAZED,
    MOUSE_HELD,
    MOUSE_CAUGHT,
};

struct mouse {
    enum breed breed;
    enum mouse_state state;
    int since; /* the tick that the state began */
    int wait;  /* ticks until it ends */
    struct vec at, before, target;
    float fatigue; /* tiles run since it last panted */
    bool facing_left;
};

enum trap_state { TRAP_LOOSE, TRAP_CARRIED, TRAP_SET, TRAP_SPRUNG, TRAP_GONE };

struct trap {
    enum trap_state state;
    int since, wait;
    struct vec at, home;
    int mouse; /* the one that it holds */
};

struct barrel {
    struct cell passage;
    struct vec stand; /* on the counter beside the passage */
    bool fallen;
    int since;
};

struct cleaner {
    struct vec at, before;
    struct vec facing;
    bool facing_left;
    struct vec goal;    /* where the pointer last sent her */
    struct route route; /* to the goal's cell */
    int errand;         /* the barrel that was tapped, while she walks to it */
    int swung;          /* the tick of her last catch */
};

struct kitchen {
    const struct kitchen_tuning *tuning;
    const struct kitchen_level *levels;
    struct vec field;
    struct rng rng;
    struct effects effects;
    int ticks;

    int level;   /* from 1 */
    int repeats; /* of the last level */
    int score, best, last_catch;
    int rage, patience, relief; /* in ticks */
    int grudge;                 /* the rage that a cleared level drains down to */
    int cleared_wait;           /* ticks until the next level */
    bool fired;
    bool has_set_trap, has_tipped_barrel; /* until then, a hand shows how */

    struct room room;
    struct cleaner cleaner;
    struct mouse mice[MAX_MICE];
    struct trap traps[MAX_TRAPS];
    struct barrel barrels[MAX_BARRELS];
    int mouse_count, trap_count, barrel_count;
};

static inline float kitchen_tiles(const struct kitchen *game, float tiles)
{
    return tiles * game->room.tile;
}

static inline bool kitchen_is_near(const struct kitchen *game, struct vec a, struct vec b,
                                   float tiles)
{
    return vec_distance(a, b) < kitchen_tiles(game, tiles);
}

/* However small the kitchen's tiles, a target stays large enough for a finger. */
static inline bool kitchen_is_tapped(const struct kitchen *game, struct vec tap, struct vec target,
                                     float tiles)
{
    return vec_distance(tap, target) < fmaxf(kitchen_tiles(game, tiles), TOUCH_TARGET / 2.0f);
}

static inline float kitchen_rage(const struct kitchen *game)
{
    return (float)game->rage / (float)game->patience;
}

static inline struct box kitchen_passage(const struct kitchen *game, const struct barrel *barrel)
{
    return room_cell_box(&game->room, barrel->passage);
}

/* cleaner.c */
void kitchen_place_cleaner(struct kitchen *game, struct vec at);
void kitchen_move_cleaner(struct kitchen *game, const struct game_input *input);

/* mice.c */
void kitchen_move_mice(struct kitchen *game, struct sound_list *sounds);
void kitchen_put_mouse(const struct kitchen *game, struct mouse *mouse, enum mouse_state state,
                       int wait);
/* Casts the five rays and runs along the longest. */
void kitchen_flee(struct kitchen *game, struct mouse *mouse);
/* `radius` is in tiles. */
bool kitchen_mouse_meets(const struct kitchen *game, const struct mouse *mouse, struct step other,
                         float radius);

/* traps.c; an index may be NONE */
int kitchen_carried_trap(const struct kitchen *game);
void kitchen_set_trap(struct kitchen *game, struct trap *trap, struct sound_list *sounds);
void kitchen_work_traps(struct kitchen *game, struct sound_list *sounds);

/* barrels.c */
int kitchen_barrel_beside(const struct kitchen *game);
int kitchen_barrel_at(const struct kitchen *game, struct vec place);
bool kitchen_can_tip(const struct kitchen *game, const struct barrel *barrel);
void kitchen_tip_barrel(struct kitchen *game, struct barrel *barrel, struct sound_list *sounds);

/* action.c */
void kitchen_act(struct kitchen *game, const struct game_input *input, struct sound_list *sounds);
/* Its size is zero in a level that has no use for it. */
struct box kitchen_action_button(const struct kitchen *game);

/* bot.c */
void kitchen_bot(const void *state, struct bot *bot, struct game_input *input);
