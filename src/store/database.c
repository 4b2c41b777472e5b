#include "store/database.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/log.h"
#include "store/backup.h"
#include "store/schema.h"
#include "store/upkeep.h"

enum { BUSY_WAIT_MS = 200 };

static int (*const loaders[])(sqlite3 *, struct cache *) = {
    scores_load, calibrations_load, moderation_load, books_load, values_load,
};

struct database {
    struct folder folder;
    bool in_memory;
    struct file_path path;
    struct upkeep *upkeep;
    sqlite3 *db; /* NULL after any failure: only a new connection notices a mended disk */
    int64_t run; /* tells this run's write numbers from another's */
    bool damaged;
    struct error fault, upkeep_fault, repair;
};

struct database *database_create(const struct folder *folder, void (*wake)(void *), void *context)
{
    struct database *database = allocate(1, sizeof(*database));

    database->folder = folder ? *folder : (struct folder){ .fd = -1 };
    database->in_memory = !folder;
    database->upkeep = upkeep_create(&database->folder, wake, context);
    sqlite3_randomness(sizeof(database->run), &database->run);
    if (folder)
        database->path = folder_path(folder, DATABASE_FILE);
    else
        snprintf(database->path.text, sizeof(database->path.text), "file:/%llx?vfs=memdb",
                 (unsigned long long)database->run);
    return database;
}

static void disconnect(struct database *database)
{
    sqlite3_close(database->db);
    database->db = NULL;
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

static enum outcome connect_once(struct database *database, struct error *err)
{
    struct folder *folder = &database->folder;

    if (database->db)
        return OUTCOME_DONE;
    if (database->in_memory)
        return open_file(database->path.text, &database->db, err);
    if (folder_claim(folder, err) != CLAIM_HELD || !backup_finish_restore(folder, err))
        return OUTCOME_FAILED;
    /* SQLite would take a file that has lost its contents for a new database. */
    if (folder_file_size(folder, DATABASE_FILE) == 0 && folder_file_size(folder, BACKUP_FILE) > 0)
        return OUTCOME_DAMAGED;
    return open_file(database->path.text, &database->db, err);
}

/* The file itself records this, so a commit that failed yet reached the disk is not made twice. */
static int read_last_saved(const struct database *database, int64_t *number)
{
    return sql_integer(database->db, "SELECT number FROM last_write WHERE run = ?",
                       SQL_VALUES(SQL_INT(database->run)), number);
}

static int save_writes(struct database *database, struct sync sync)
{
    sqlite3 *db = database->db;
    int64_t saved;
    int result = read_last_saved(database, &saved);

    if (result != SQLITE_OK || saved == sync.last)
        return result;
    while (result == SQLITE_OK && saved < sync.last) {
        const struct write *write = queue_get(sync.queue, ++saved);

        if (write)
            result = write->kind->save(db, write->data);
    }
    if (result != SQLITE_OK)
        return result;
    upkeep_note_change(database->upkeep);
    return sql_run(db, "REPLACE INTO last_write (rowid, run, number) VALUES (1, ?, ?)",
                   SQL_VALUES(SQL_INT(database->run), SQL_INT(saved)));
}

/* With nothing to save this writes nothing, but still finds out whether it could. */
static enum outcome save(struct database *database, struct sync sync, struct error *err)
{
    sqlite3 *db = database->db;
    int result =
        sqlite3_db_readonly(db, "main") ? SQLITE_READONLY : sql_run(db, "BEGIN IMMEDIATE", NULL);

    if (result == SQLITE_OK)
        result = save_writes(database, sync);
    if (result == SQLITE_OK)
        result = sql_run(db, "COMMIT", NULL);

    enum outcome outcome = sql_outcome(db, result, err);
    if (!sqlite3_get_autocommit(db))
        sql_run(db, "ROLLBACK", NULL);
    return outcome;
}

static enum outcome load(struct database *database, int today, struct sync_result *out,
                         struct error *err)
{
    struct cache *cache = allocate(1, sizeof(*cache));
    /* In a transaction that could not be rolled back, unsaved writes would pass for saved. */
    int result = sql_run(database->db, "BEGIN", NULL);

    cache->today = today;
    if (result == SQLITE_OK)
        result = read_last_saved(database, &out->saved);
    for (size_t i = 0; result == SQLITE_OK && i < ARRAY_LEN(loaders); i++)
        result = loaders[i](database->db, cache);
    if (result == SQLITE_OK)
        result = sql_run(database->db, "COMMIT", NULL);
    if (result == SQLITE_OK)
        out->cache = cache;
    else
        free(cache);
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
    if (outcome == OUTCOME_DONE)
        return load(database, sync.today, out, err);
    /* A database that cannot be written still has scores to show. */
    if (outcome == OUTCOME_FAILED && load(database, sync.today, out, &lesser) == OUTCOME_DAMAGED)
        return OUTCOME_DAMAGED;
    return outcome;
}

static bool replace_damaged(struct database *database, struct error *err)
{
    upkeep_cancel(database->upkeep);
    disconnect(database);
    database->damaged = !backup_restore(&database->folder, err);
    if (database->damaged)
        return false;
    database->repair = *err;
    log_warning("%s", err->message);
    return true;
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

    collect_upkeep(database);

    enum outcome outcome =
        database->damaged ? OUTCOME_DAMAGED : try_sync(database, sync, &result, &err);
    if (outcome == OUTCOME_DAMAGED && replace_damaged(database, &err))
        outcome = try_sync(database, sync, &result, &err);

    result.failed = outcome != OUTCOME_DONE;
    if (result.failed) {
        if (!database->in_memory)
            disconnect(database);
        error_prefix(&err, "cannot save to %s", database->path.text);
        error_append(&err, "; new scores are held in memory");
        log_once(&database->fault, err.message);
    } else if (*database->fault.message) {
        log_info("the database works again, and what was held is saved");
        database->fault = (struct error){ "" };
    }
    return result;
}

bool database_tend(struct database *database)
{
    if (!database->db || database->in_memory)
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
    if (database->db && !database->damaged && !database->in_memory) {
        upkeep_start(database->upkeep, true);
        collect_upkeep(database);
        sqlite3_db_config(database->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, database->damaged, NULL);
    }
    disconnect(database);
    upkeep_destroy(database->upkeep);
    folder_release(&database->folder);
    free(database);
}
