#include "store/database.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/log.h"
#include "store/replacement.h"
#include "store/schema.h"
#include "store/upkeep.h"

enum { BUSY_WAIT_MS = 200 };

static int (*const loaders[])(sqlite3 *, struct cache *) = {
    scores_load, calibrations_load, moderation_load, books_load, values_load,
};

struct database {
    struct folder folder;
    struct visit visit;
    struct upkeep *upkeep;
    sqlite3 *db; /* NULL after a disk's failure: only a new connection notices it mended */
    struct recollection known;
    bool cache_is_read;   /* since the last connection, failure or call for a reread */
    int64_t data_version; /* SQLite's, at that reading */
    bool damaged;
    struct error fault, upkeep_fault, repair;
};

struct database *database_create(const struct folder *folder, void (*wake)(void *), void *context)
{
    struct database *database = allocate(1, sizeof(*database));
    struct visit *visit = &database->visit;

    database->folder = folder ? *folder : (struct folder){ .fd = -1 };
    database->upkeep = upkeep_create(&database->folder, wake, context);
    sqlite3_randomness(sizeof(database->known.run), &database->known.run);
    pthread_mutex_init(&visit->lock, NULL);
    pthread_mutex_init(&visit->cancel.lock, NULL);
    visit->folder = folder ? &database->folder : NULL;
    if (folder)
        visit->path = folder_path(folder, DATABASE_FILE);
    else
        snprintf(visit->path.text, sizeof(visit->path.text), "file:/%llx?vfs=memdb",
                 (unsigned long long)database->known.run);
    return database;
}

struct visit *database_visit(struct database *database)
{
    return &database->visit;
}

static void disconnect(struct database *database)
{
    sqlite3_close(database->db);
    database->db = NULL;
    database->cache_is_read = false;
}

static enum outcome open_file(const char *path, sqlite3 **db, struct error *err)
{
    int keep_journals = 1;
    int result = sqlite3_open_v2(
        path, db, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_URI, NULL);

    if (result != SQLITE_OK)
        return sql_outcome(*db, result, err);
    sqlite3_busy_timeout(*db, BUSY_WAIT_MS);
    /* Closing must not write to a file that proves to be damaged or not ours. */
    sqlite3_db_config(*db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    /* On a read-only disk a WAL database can be read only if its journals exist. */
    sqlite3_file_control(*db, "main", SQLITE_FCNTL_PERSIST_WAL, &keep_journals);

    enum outcome outcome = schema_recognise(*db, err);
    if (outcome != OUTCOME_DONE)
        return outcome;
    result = sqlite3_exec(*db,
                          "PRAGMA synchronous = FULL; PRAGMA journal_mode = WAL;"
                          "PRAGMA journal_size_limit = 4194304; PRAGMA cell_size_check = ON",
                          NULL, NULL, NULL);
    return sql_outcome(*db, result == SQLITE_OK ? schema_migrate(*db) : result, err);
}

/* SQLite would go on writing to a file that has been deleted. */
static bool has_moved(sqlite3 *db)
{
    int moved = 0;

    sqlite3_file_control(db, "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return moved;
}

static enum outcome connect_once(struct database *database, struct error *err)
{
    struct folder *folder = &database->folder;
    struct file_path former;

    if (database->db && !has_moved(database->db))
        return OUTCOME_DONE;
    disconnect(database);
    if (!database->visit.folder)
        return open_file(database->visit.path.text, &database->db, err);
    if (folder_claim(folder, err) != CLAIM_HELD || !replacement_finish(folder, &former, err))
        return OUTCOME_FAILED;
    /* No visit begins before the first read, so these are what a power cut left. */
    if (!database->known.has_books) {
        folder_discard(folder, INCOMING_FILE);
        folder_discard(folder, OUTGOING_FILE);
    }
    /* SQLite would take a file that is lost, or has lost its contents, for a new database. */
    if (folder_file_size(folder, DATABASE_FILE) <= 0 && folder_file_size(folder, BACKUP_FILE) > 0)
        return OUTCOME_DAMAGED;
    return open_file(folder_private_path(folder, DATABASE_FILE).text, &database->db, err);
}

/* With nothing to save this writes nothing, but still finds out whether it could. */
static enum outcome save(struct database *database, struct sync sync, struct error *err)
{
    sqlite3 *db = database->db;
    bool changed = false;
    int result =
        sqlite3_db_readonly(db, "main") ? SQLITE_READONLY : sql_run(db, "BEGIN IMMEDIATE", NULL);

    if (result == SQLITE_OK)
        result = queue_save(sync.queue, db, database->known.run, sync.last, &changed);
    if (result == SQLITE_OK)
        result = sql_run(db, "COMMIT", NULL);
    if (result == SQLITE_OK)
        database->known.saved = sync.last;
    if (changed)
        upkeep_note_change(database->upkeep);

    enum outcome outcome = sql_outcome(db, result, err);
    if (!sqlite3_get_autocommit(db))
        sql_run(db, "ROLLBACK", NULL);
    return outcome;
}

/* It changes when another program commits. */
static int read_data_version(sqlite3 *db, int64_t *version)
{
    return sql_integer(db, "PRAGMA data_version", NULL, version);
}

/* Each write went into the cache as it was made, so it seldom needs reading again. */
static bool cache_is_current(const struct database *database)
{
    int64_t version;

    return database->cache_is_read && read_data_version(database->db, &version) == SQLITE_OK &&
           version == database->data_version;
}

static enum outcome load(struct database *database, int today, struct sync_result *out,
                         struct error *err)
{
    struct cache *cache = allocate(1, sizeof(*cache));
    int64_t saved = 0, version = 0;
    /* In a transaction that could not be rolled back, unsaved writes would pass for saved. */
    int result = sql_run(database->db, "BEGIN", NULL);

    cache->today = today;
    if (result == SQLITE_OK)
        result = queue_last_saved(database->db, database->known.run, &saved);
    if (result == SQLITE_OK)
        result = read_data_version(database->db, &version);
    for (size_t i = 0; result == SQLITE_OK && i < ARRAY_LEN(loaders); i++)
        result = loaders[i](database->db, cache);
    if (result == SQLITE_OK)
        result = sql_run(database->db, "COMMIT", NULL);
    if (result != SQLITE_OK) {
        free(cache);
        return sql_outcome(database->db, result, err);
    }
    free(out->cache);
    out->cache = cache;
    out->saved = database->known.saved = database->known.loaded = saved;
    database->known.books = cache->books;
    database->known.has_books = database->cache_is_read = true;
    database->data_version = version;
    return OUTCOME_DONE;
}

/* Mending needs the money as of the latest commit. */
static enum outcome note_totals(struct database *database, struct error *err)
{
    struct cached_books books = { 0 };
    int result = books_load_totals(database->db, &books);

    if (result == SQLITE_OK) {
        database->known.books = books;
        database->known.loaded = database->known.saved;
    }
    return sql_outcome(database->db, result, err);
}

static enum outcome try_sync(struct database *database, struct sync sync, struct sync_result *out,
                             struct error *err)
{
    enum outcome outcome = connect_once(database, err);
    struct error lesser;

    if (outcome != OUTCOME_DONE)
        return outcome;
    outcome = save(database, sync, err);
    if (outcome == OUTCOME_DONE) {
        out->saved = sync.last;
        return cache_is_current(database) ? note_totals(database, err)
                                          : load(database, sync.today, out, err);
    }
    /* A database that cannot be written still has scores to show. */
    if (outcome == OUTCOME_FAILED && load(database, sync.today, out, &lesser) == OUTCOME_DAMAGED)
        return OUTCOME_DAMAGED;
    return outcome;
}

static bool mend(struct database *database, struct error *err)
{
    upkeep_cancel(database->upkeep);
    disconnect(database);
    database->damaged = true;
    /* A visitor may be waiting for this thread. */
    if (pthread_mutex_trylock(&database->visit.lock) != 0)
        return error_set(err, "it is corrupt, and is replaced once nothing is reading it");
    database->damaged = !replace_damaged(&database->folder, &database->known, err);
    pthread_mutex_unlock(&database->visit.lock);
    /* Another start must not find the backup as it was before the salvage. */
    upkeep_note_change(database->upkeep);
    if (database->damaged)
        return false;
    database->repair = *err;
    log_warning("%s", err->message);
    return true;
}

/* Everything so far is saved. A failure before the decisive rename leaves all as it was. */
static enum outcome adopt_incoming(struct database *database, struct sync sync,
                                   struct sync_result *out, struct error *err)
{
    struct adoption *adoption = sync.adoption;

    upkeep_cancel(database->upkeep);
    adoption->done = replace_with_incoming(&database->folder, database->db, &adoption->error);
    if (!adoption->done)
        return OUTCOME_DONE;
    disconnect(database);
    upkeep_note_change(database->upkeep);
    database->repair = (struct error){ "" };
    if (!replacement_finish(&database->folder, &adoption->former, err))
        return OUTCOME_FAILED;
    return try_sync(database, sync, out, err);
}

static void collect_upkeep(struct database *database)
{
    struct error err;
    enum outcome outcome = upkeep_collect(database->upkeep, &err);

    database->damaged |= outcome == OUTCOME_DAMAGED;
    if (outcome == OUTCOME_FAILED)
        log_once(&database->upkeep_fault, err.message);
    else
        database->upkeep_fault = (struct error){ "" };
}

struct sync_result database_sync(struct database *database, struct sync sync)
{
    struct sync_result result = { 0 };
    struct error err = { "" };

    database->known.queue = sync.queue;
    database->cache_is_read &= !sync.reread;
    collect_upkeep(database);

    enum outcome outcome =
        database->damaged ? OUTCOME_DAMAGED : try_sync(database, sync, &result, &err);
    if (outcome == OUTCOME_DAMAGED && mend(database, &err))
        outcome = try_sync(database, sync, &result, &err);
    if (sync.adoption && outcome == OUTCOME_DONE)
        outcome = adopt_incoming(database, sync, &result, &err);
    else if (sync.adoption)
        error_set(&sync.adoption->error, "cannot save to the database: %s", err.message);

    result.failed = outcome != OUTCOME_DONE;
    if (result.failed) {
        database->cache_is_read = false;
        if (database->visit.folder)
            disconnect(database);
        error_prefix(&err, "cannot save to %s", database->visit.path.text);
        error_append(&err, "; changes are held in memory");
        log_once(&database->fault, err.message);
    } else if (*database->fault.message) {
        log_info("the database works again, and what was held is saved");
        database->fault = (struct error){ "" };
    }
    return result;
}

bool database_tend(struct database *database)
{
    if (!database->db || !database->visit.folder)
        return false;
    upkeep_start(database->upkeep, false);
    collect_upkeep(database);
    return database->damaged;
}

struct error database_trouble(const struct database *database)
{
    if (*database->fault.message)
        return database->fault;
    return *database->upkeep_fault.message ? database->upkeep_fault : database->repair;
}

void database_destroy(struct database *database)
{
    upkeep_cancel(database->upkeep);
    if (database->db && !database->damaged && database->visit.folder) {
        upkeep_start(database->upkeep, true);
        collect_upkeep(database);
        sqlite3_db_config(database->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, database->damaged, NULL);
    }
    disconnect(database);
    upkeep_destroy(database->upkeep);
    pthread_mutex_destroy(&database->visit.lock);
    pthread_mutex_destroy(&database->visit.cancel.lock);
    folder_release(&database->folder);
    free(database);
}
