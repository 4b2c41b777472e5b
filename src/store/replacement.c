#include "store/replacement.h"

#include "store/backup.h"
#include "store/ledger.h"
#include "store/schema.h"

#define MENDED_FILE "restored.db"
#define IMPORTED_FILE "imported.db"

/* A file of one of these names is complete, and is the database from then on. */
static const struct {
    const char *name, *fate_of_former;
} successors[] = { { MENDED_FILE, "corrupt" }, { IMPORTED_FILE, "replaced" } };

bool replacement_finish(const struct folder *folder, struct file_path *former, struct error *err)
{
    for (size_t i = 0; i < ARRAY_LEN(successors); i++) {
        if (folder_file_size(folder, successors[i].name) < 0)
            continue;
        if (!folder_set_aside(folder, DATABASE_FILE, successors[i].fate_of_former, former, err) ||
            !folder_publish(folder, successors[i].name, DATABASE_FILE, err))
            return false;
    }
    return true;
}

/* The file counts for nothing until it is published, so it needs no journal. */
static int begin_draft(const struct folder *folder, const char *name, sqlite3 **db)
{
    int result = sqlite3_open(folder_private_path(folder, name).text, db);

    if (result == SQLITE_OK)
        result = sql_run(*db, "PRAGMA journal_mode = OFF", NULL);
    if (result == SQLITE_OK)
        result = schema_migrate(*db);
    return result == SQLITE_OK ? sql_run(*db, "BEGIN", NULL) : result;
}

static bool end_draft(sqlite3 *db, int result, struct error *err)
{
    if (result == SQLITE_OK)
        result = sql_run(db, "COMMIT", NULL);

    bool done = sql_outcome(db, result, err) == OUTCOME_DONE;
    sqlite3_close(db);
    return done;
}

/* The copy is brought level with the damaged file first, so that the two can be compared. */
static bool mend_copy(const struct folder *folder, const struct recollection *known,
                      int64_t *withheld, struct error *err)
{
    /* Reading an emptied database would delete its journal. */
    bool emptied = folder_file_size(folder, DATABASE_FILE) <= 0;
    sqlite3 *db;
    int result = begin_draft(folder, PARTIAL_FILE, &db);

    if (result == SQLITE_OK)
        result = queue_save(known->queue, db, known->run, known->loaded, NULL);
    if (result == SQLITE_OK && known->has_books)
        result = ledger_impose(&known->books, db);
    if (result == SQLITE_OK)
        result = queue_save(known->queue, db, known->run, known->saved, NULL);
    if (result == SQLITE_OK)
        result = ledger_salvage(emptied ? ":memory:" : folder_path(folder, DATABASE_FILE).text, db,
                                known->has_books, withheld);
    return end_draft(db, result, err);
}

bool replace_damaged(const struct folder *folder, const struct recollection *known,
                     struct error *report)
{
    struct file_path former = { "" };
    int64_t withheld = 0;
    bool missing = folder_file_size(folder, DATABASE_FILE) < 0;
    bool copied = backup_copy_back(folder, report);
    bool from_backup = folder_file_size(folder, PARTIAL_FILE) > 0;
    bool done = copied && mend_copy(folder, known, &withheld, report) &&
                folder_publish(folder, PARTIAL_FILE, MENDED_FILE, report) &&
                replacement_finish(folder, &former, report);

    folder_discard(folder, PARTIAL_FILE);
    if (!done)
        return error_prefix(report, "it is %s and cannot be replaced yet",
                            missing ? "missing" : "corrupt");
    if (missing)
        error_set(report, "the database was missing");
    else
        error_set(report, "the database was corrupt and is set aside as %s", former.text);
    error_append(report, from_backup ? "; the latest backup took its place"
                                     : "; with no sound backup, a new one was started");
    if (withheld)
        error_append(report, "; its credits (%lld) are withheld, as they may have been spent",
                     (long long)withheld);
    return true;
}

static int carry_over(sqlite3 *live, sqlite3 *db)
{
    int result = sqlite3_exec(
        db, "DELETE FROM last_write; DELETE FROM shelves WHERE shelf <> 'menu'", NULL, NULL, NULL);

    if (result == SQLITE_OK)
        result = sql_copy(live, "SELECT * FROM last_write", db,
                          "INSERT INTO last_write VALUES (?, ?)", NULL);
    if (result == SQLITE_OK)
        result = sql_copy(live, "SELECT * FROM shelves WHERE shelf <> 'menu' ORDER BY rowid", db,
                          "INSERT INTO shelves VALUES (?, ?, ?)", NULL);
    return result == SQLITE_OK ? ledger_carry(live, db) : result;
}

bool replace_with_incoming(const struct folder *folder, sqlite3 *live, struct error *err)
{
    sqlite3 *db;
    int result = begin_draft(folder, INCOMING_FILE, &db);

    if (result == SQLITE_OK)
        result = carry_over(live, db);
    if (!end_draft(db, result, err))
        return false;
    /* The former database is then whole in one file, and can itself be restored. */
    result = sqlite3_wal_checkpoint_v2(live, NULL, SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL);
    return sql_outcome(live, result, err) == OUTCOME_DONE &&
           folder_publish(folder, INCOMING_FILE, IMPORTED_FILE, err);
}
