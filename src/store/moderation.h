/*
 * Taking scores off the tables. Nothing is deleted, so each step can be undone.
 * Scores leave at once; those that move up or come back do once the store settles.
 */
#pragma once

#include "base/score.h"
#include "store/store.h"

/* Hides a score that is on a table and bans its name, if it has one. False for any other id. */
bool store_hide_score(struct store *store, int64_t id);

/* Empties one game's tables, or every game's for NULL, at every difficulty. */
void store_reset_scores(struct store *store, const char *game);

/* Takes back the latest hiding or reset that still stands. False if there is none. */
bool store_undo_moderation(struct store *store);
bool store_can_undo(struct store *store);

void store_read_banned(struct store *store, struct name_list *names);
