/* The database on disk, as the writer's thread uses it. Every call here may be slow. */
#pragma once

#include "store/cache.h"
#include "store/folder.h"
#include "store/queue.h"
#include "store/visit.h"

struct database;

/*
 * Takes over the folder, claimed or not; with none, the database is in memory.
 * `wake` asks, from any thread, for a database_sync().
 */
struct database *database_create(const struct folder *folder, void (*wake)(void *), void *context);
void database_destroy(struct database *database);

/* For any thread. */
struct visit *database_visit(struct database *database);

/* How putting INCOMING_FILE in the database's place went. */
struct adoption {
    bool done;
    struct file_path former;
    struct error error;
};

struct sync {
    const struct queue *queue;
    int64_t last; /* the last write to save */
    int today;
    bool reread;               /* the writes alone have not kept the cache up to date */
    struct adoption *adoption; /* asks for one, unless NULL */
};

struct sync_result {
    struct cache *cache; /* for the caller to free; NULL if the database was not read */
    int64_t saved;       /* the last write that the database is known to hold */
    bool failed;         /* worth another try */
};

/* Opens or replaces the file if need be, saves what it lacks, and rereads a stale cache. */
struct sync_result database_sync(struct database *database, struct sync sync);

/* Checks or backs up if that is due. True when it found damage, for database_sync() to mend. */
bool database_tend(struct database *database);

/* Empty when all is well. */
struct error database_trouble(const struct database *database);
