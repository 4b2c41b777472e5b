/* Reads a game's level files, since games do no I/O. */
#pragma once

#include "games/game.h"

/*
 * Sets `levels` to what game_setup wants, which the caller frees: NULL for a
 * game that has no level files.
 */
bool levels_load(const struct game *game, const char *assets_dir, void **levels, struct error *err);
