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
    struct adoption *adoption; /* asks for one, unless NULL */
};

struct sync_result {
    struct cache *cache; /* for the caller to free; NULL if the database could not be read */
    int64_t saved;       /* the last write that it includes */
    bool failed;         /* worth another try */
};

/* Saves what is not yet saved and reads the cache afresh, opening or replacing the file first. */
struct sync_result database_sync(struct database *database, struct sync sync);

/* Checks or backs up if that is due. True when it found damage, for database_sync() to mend. */
bool database_tend(struct database *database);

/* Empty when all is well. */
struct error database_trouble(const struct database *database);
