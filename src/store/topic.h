/* What the store offers the files that each keep one topic, such as scores.c. */
#pragma once

#include "store/cache.h"
#include "store/queue.h"
#include "store/store.h"
#include "store/visit.h"

/* In SQL, the row of the score whose id is the first parameter. */
#define SCORE_ROW "ifnull((SELECT max(id) FROM scores WHERE alias = ?1), ?1)"

/* Applies a write to the cache at once, and queues a copy of `data` for the disk. */
void store_write(struct store *store, const struct write_kind *kind, const void *data);

/* The same, for a write that brings rows into view which only the database has. */
void store_write_and_reread(struct store *store, const struct write_kind *kind, const void *data);

/* The cache stays as it is until store_end_read(). Nobody waits for the disk while holding it. */
const struct cache *store_begin_read(struct store *store);
void store_end_read(struct store *store);

/* Returns the local day of a Unix time, as YYYYMMDD, and has the cache follow that day. */
int store_turn_to_day(struct store *store, int64_t time);

/* Waits for the last visitor to leave. NULL while the database has never been read. */
struct visit *store_begin_visit(struct store *store, struct error *err);
void store_end_visit(struct store *store);
/* During a visit: has the writer put INCOMING_FILE in the database's place, and waits. */
bool store_adopt_incoming(struct store *store, struct file_path *former, struct error *err);
