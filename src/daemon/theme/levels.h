/* Reads a game's level files, since games do no I/O. */
#pragma once

#include "games/game.h"

/*
 * Sets `levels` to what game_setup wants, which the caller frees: NULL for a
 * game that has no level files, or no good one. False if any has a fault; a
 * neighbour then stands in for it.
 */
bool levels_load(const struct game *game, const char *assets_dir, void **levels, struct error *err);

/* Reads one file over the level at `index`, which a fault leaves as it was. */
bool levels_replace(const struct game *game, const char *path, void *levels, int index,
                    struct error *err);
