/*
 * Everything that outlives a power cut, in one SQLite database. Writes are
 * queued for a thread, so that a slow disk never holds up a frame; reads are
 * answered from memory and include what is still queued. Each topic that it
 * keeps has a header of its own, such as scores.h.
 */
#pragma once

#include "base/error.h"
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
