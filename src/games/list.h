/* Every game, in the menu's default order. */
#pragma once

#include "games/game.h"

/* A new game adds its line here, and defines `const struct game game_ID`. */
/* clang-format off */
#define EACH_GAME(GAME) \
    GAME(chase) \
    GAME(paddock) \
    GAME(kitchen) \
    GAME(stars) \
    GAME(sky) \
    /* end of the list */
/* clang-format on */

#define DECLARE_GAME(id) extern const struct game game_##id;
EACH_GAME(DECLARE_GAME)

#define NUMBER_GAME(id) GAME_INDEX_##id,
enum { EACH_GAME(NUMBER_GAME) GAME_COUNT };

/* Both end with NULL. */
extern const struct game *const games[GAME_COUNT + 1];
extern const char *const game_ids[GAME_COUNT + 1];
