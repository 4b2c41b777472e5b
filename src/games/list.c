#include "games/list.h"

#define ADDRESS(id) &game_##id,
#define NAME(id) #id,

const struct game *const games[] = { EACH_GAME(ADDRESS) NULL };
const char *const game_ids[] = { EACH_GAME(NAME) NULL };
