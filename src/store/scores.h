/* The high-score tables. */
#pragma once

#include "base/score.h"
#include "store/store.h"

/* Names one high-score table. */
struct board {
    const char *game;
    const char *difficulty;
};

/* Stores the value, tie_break and time of `score`, as yet unnamed. Returns its id. */
int64_t store_add_score(struct store *store, struct board board, const struct score *score);
void store_name_score(struct store *store, int64_t id, const char *name);

/*
 * Today is the local day that holds `now`, a Unix time. When the clock jumps
 * back among earlier scores, that day's table is whole once the store settles.
 */
void store_read_table(struct store *store, struct board board, enum period period, int64_t now,
                      struct score_table *table);
