#include "store/backup.h"

#include <string.h>

#define PARTIAL_FILE "copy.partial"
#define RESTORED_FILE "restored.db"

enum { STEPS_BETWEEN_CANCEL_CHECKS = 1000, BUSY_WAIT_MS = 2000 };

static int is_cancelled(void *cancel)
{
    return atomic_load((atomic_bool *)cancel);
}

static int open_reader(const struct folder *folder, const char *name, atomic_bool *cancel,
                       sqlite3 **db)
{
    int result = sqlite3_open_v2(folder_path(folder, name).text, db, SQLITE_OPEN_READONLY, NULL);

    if (result != SQLITE_OK)
        return result;
    if (cancel)
        sqlite3_progress_handler(*db, STEPS_BETWEEN_CANCEL_CHECKS, is_cancelled, cancel);
    return sqlite3_busy_timeout(*db, BUSY_WAIT_MS);
}

static int read_verdict(sqlite3_stmt *row, void *cancel)
{
    if (strcmp(sql_text(row, 0), "ok") == 0)
        return SQLITE_OK;
    return cancel && is_cancelled(cancel) ? SQLITE_INTERRUPT : SQLITE_CORRUPT;
}

enum outcome backup_check(const struct folder *folder, atomic_bool *cancel, struct error *err)
{
    sqlite3 *db;
    int result = open_reader(folder, DATABASE_FILE, cancel, &db);

    if (result == SQLITE_OK)
        result = sql_each(db, "PRAGMA quick_check(1)", NULL, read_verdict, cancel);

    enum outcome outcome = sql_outcome(db, result, err);
    sqlite3_close(db);
    return outcome;
}

/* `to` is replaced by a whole and sound copy, or not at all. */
static enum outcome copy_checked(const struct folder *folder, const char *from, const char *to,
                                 atomic_bool *cancel, struct error *err)
{
    struct file_path partial = folder_path(folder, PARTIAL_FILE);
    sqlite3 *db;
    int result = open_reader(folder, from, cancel, &db);

    folder_discard(folder, PARTIAL_FILE);
    if (result == SQLITE_OK)
        result = sql_each(db, "PRAGMA integrity_check(1)", NULL, read_verdict, cancel);
    if (result == SQLITE_OK)
        result = sql_run(db, "VACUUM INTO ?", SQL_VALUES(SQL_TEXT(partial.text)));

    enum outcome outcome = sql_outcome(db, result, err);
    sqlite3_close(db);
    if (outcome == OUTCOME_DONE && !folder_publish(folder, PARTIAL_FILE, to, err))
        outcome = OUTCOME_FAILED;
    folder_discard(folder, PARTIAL_FILE);
    return outcome;
}

enum outcome backup_make(const struct folder *folder, atomic_bool *cancel, struct error *err)
{
    return copy_checked(folder, DATABASE_FILE, BACKUP_FILE, cancel, err);
}

bool backup_finish_restore(const struct folder *folder, struct error *err)
{
    if (folder_file_size(folder, RESTORED_FILE) < 0 || folder_file_size(folder, DATABASE_FILE) >= 0)
        return true;
    return folder_publish(folder, RESTORED_FILE, DATABASE_FILE, err);
}

/* The copy is made first, so that a full disk or a power cut never leaves an empty database. */
static bool prepare_replacement(const struct folder *folder, struct error *err)
{
    char aside[NAME_MAX];

    folder_discard(folder, RESTORED_FILE);
    if (folder_file_size(folder, BACKUP_FILE) < 0)
        return true;

    enum outcome outcome = copy_checked(folder, BACKUP_FILE, RESTORED_FILE, NULL, err);
    if (outcome == OUTCOME_DAMAGED)
        return folder_set_aside(folder, BACKUP_FILE, aside, err);
    return outcome == OUTCOME_DONE;
}

bool backup_restore(const struct folder *folder, struct error *report)
{
    char aside[NAME_MAX];

    if (!prepare_replacement(folder, report) ||
        !folder_set_aside(folder, DATABASE_FILE, aside, report) ||
        !backup_finish_restore(folder, report))
        return error_prefix(report, "it is corrupt and cannot be replaced yet");
    error_set(report, "the database was corrupt and is set aside as %s; %s",
              folder_path(folder, aside).text,
              folder_file_size(folder, DATABASE_FILE) > 0
                  ? "the latest backup took its place"
                  : "with no sound backup, a new one was started");
    return true;
}
