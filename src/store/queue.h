/*
 * This run's writes, numbered from 1. Each stays here until it is on disk, and
 * for a while after, so that it can be made again on a restored backup.
 *
 * The store's lock guards the queue, but a write never changes, so the thread
 * that forgets them may read the ones that it knows of without the lock.
 */
#pragma once

#include <sqlite3.h>

#include "base/util.h"

struct cache;

/* One kind of change, carried by `size` bytes of plain data. */
struct write_kind {
    size_t size;
    /* Makes the change in memory. */
    void (*apply)(struct cache *cache, const void *data);
    /* Makes it in the database, inside a transaction. Returns an SQLite result code. */
    int (*save)(sqlite3 *db, const void *data);
};

struct write {
    const struct write_kind *kind;
    max_align_t data[];
};

enum { QUEUE_CAPACITY = 65536 };

/* Starts zeroed. It holds the numbers above `forgotten`, up to `last`. */
struct queue {
    int64_t forgotten, last;
    struct write *ring[QUEUE_CAPACITY];
};

/* False when it is full. */
bool queue_push(struct queue *queue, const struct write_kind *kind, const void *data);
/* NULL for one that is forgotten. */
const struct write *queue_get(const struct queue *queue, int64_t number);
void queue_forget(struct queue *queue, int64_t up_to);

/*
 * A database records the last write that it holds, and the `run` that made it,
 * so a commit that failed yet reached the disk is not made twice. These return
 * SQLite's result codes.
 */
int queue_last_saved(sqlite3 *db, int64_t run, int64_t *number);
/* Saves those that it lacks up to `last`, and sets `changed`, if given, when there are any. */
int queue_save(const struct queue *queue, sqlite3 *db, int64_t run, int64_t last, bool *changed);
