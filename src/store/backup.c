#include "store/backup.h"

#include <string.h>

#define PARTIAL_FILE "copy.partial"
#define RESTORED_FILE "restored.db"

/* A progress handler would not do: SQLite calls none while it checks a file's pages. */
void backup_set_cancelled(struct cancel *cancel, bool asked)
{
    pthread_mutex_lock(&cancel->lock);
    cancel->asked = asked;
    if (asked && cancel->reader)
        sqlite3_interrupt(cancel->reader);
    pthread_mutex_unlock(&cancel->lock);
}

/* Says which connection to interrupt from now on. False if the job is to stop. */
static bool carry_on(struct cancel *cancel, sqlite3 *reader)
{
    if (!cancel)
        return true;
    pthread_mutex_lock(&cancel->lock);
    cancel->reader = reader;
    bool asked = cancel->asked;
    pthread_mutex_unlock(&cancel->lock);
    return !asked;
}

static int read_verdict(sqlite3_stmt *row, void *context)
{
    (void)context;
    return strcmp(sql_text(row, 0), "ok") == 0 ? SQLITE_OK : SQLITE_CORRUPT;
}

/* Runs a check on a file and then, if it is sound and `copy` is not NULL, copies it there. */
static enum outcome read_through(const char *path, const char *check, const char *copy,
                                 struct cancel *cancel, struct error *err)
{
    sqlite3 *db;
    int result = sql_open_reader(path, &db);

    /* An interrupt between two statements is lost, so each is preceded by a look. */
    if (result == SQLITE_OK)
        result =
            carry_on(cancel, db) ? sql_each(db, check, NULL, read_verdict, NULL) : SQLITE_INTERRUPT;
    if (result == SQLITE_OK && copy)
        result = carry_on(cancel, db) ? sql_run(db, "VACUUM INTO ?", SQL_VALUES(SQL_TEXT(copy)))
                                      : SQLITE_INTERRUPT;

    enum outcome outcome = sql_outcome(db, result, err);
    carry_on(cancel, NULL);
    sqlite3_close(db);
    return outcome;
}

enum outcome backup_check(const struct folder *folder, struct cancel *cancel, struct error *err)
{
    return read_through(folder_path(folder, DATABASE_FILE).text, "PRAGMA quick_check(1)", NULL,
                        cancel, err);
}

/* `to` is replaced by a whole and sound copy, or not at all. */
static enum outcome copy_checked(const struct folder *folder, const char *from, const char *to,
                                 struct cancel *cancel, struct error *err)
{
    folder_discard(folder, PARTIAL_FILE);

    enum outcome outcome = read_through(folder_path(folder, from).text, "PRAGMA integrity_check(1)",
                                        folder_path(folder, PARTIAL_FILE).text, cancel, err);
    if (outcome == OUTCOME_DONE && !folder_publish(folder, PARTIAL_FILE, to, err))
        outcome = OUTCOME_FAILED;
    folder_discard(folder, PARTIAL_FILE);
    return outcome;
}

enum outcome backup_make(const struct folder *folder, struct cancel *cancel, struct error *err)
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
