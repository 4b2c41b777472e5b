/*
 * Everything that outlives a power cut, in one SQLite database. Writes are
 * queued for a thread, so that a slow disk never holds up a frame; reads are
 * answered from memory and include what is still queued.
 */
#pragma once

#include "base/error.h"
#include "base/score.h"
#include "base/util.h"

struct store;

/*
 * With no folder, nothing is kept. A disk that fails is not an error: see
 * store_trouble(). Fails when another kiosk uses the folder.
 */
struct store *store_open(const char *state_dir, struct error *err);
/* Writes what is queued first. */
void store_close(struct store *store);

/* Readable when the thread has finished some work; then call store_dispatch(). */
int store_fd(const struct store *store);
void store_dispatch(struct store *store);

/* Writes are numbered from 1. One that was tried is on disk, or has failed and awaits a retry. */
int64_t store_last_write(struct store *store);
int64_t store_last_tried(struct store *store);
/* Blocks until every write has been tried, and the thread has nothing else to do. */
void store_settle(struct store *store);
/* Blocks until the writes so far have been tried. True if they are on disk. */
bool store_flush(struct store *store);
/* After trouble the store tries the disk again by itself, ever more slowly. This tries now. */
void store_retry(struct store *store);

/* What is wrong, in plain words, or NULL. The text lasts until the next call. */
const char *store_trouble(struct store *store);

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

/* A touchscreen's six-number calibration, by a text that identifies it. False if it has none. */
bool store_calibration(struct store *store, const char *identity, float matrix[6]);
void store_set_calibration(struct store *store, const char *identity, const float matrix[6]);
void store_forget_calibrations(struct store *store);
