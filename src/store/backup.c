#include "store/backup.h"

#include <string.h>

#define THOROUGH_CHECK "PRAGMA integrity_check(1)"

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

/* An interrupt between two statements is lost, so each is preceded by a look. */
static int run_cancellable(sqlite3 *db, const char *sql, const struct sql_value *values,
                           struct cancel *cancel)
{
    int result =
        carry_on(cancel, db) ? sql_each(db, sql, values, read_verdict, NULL) : SQLITE_INTERRUPT;

    carry_on(cancel, NULL);
    return result;
}

int backup_verify(sqlite3 *db, struct cancel *cancel)
{
    return run_cancellable(db, THOROUGH_CHECK, NULL, cancel);
}

/* Runs a check on a file and then, if it is sound and `copy` is not NULL, copies it there. */
static enum outcome read_through(const char *path, const char *check, const char *copy,
                                 struct cancel *cancel, struct error *err)
{
    sqlite3 *db;
    int result = sql_open_reader(path, &db);

    if (result == SQLITE_OK)
        result = run_cancellable(db, check, NULL, cancel);
    if (result == SQLITE_OK && copy)
        result = run_cancellable(db, "VACUUM INTO ?", SQL_VALUES(SQL_TEXT(copy)), cancel);

    enum outcome outcome = sql_outcome(db, result, err);
    sqlite3_close(db);
    return outcome;
}

enum outcome backup_check(const struct folder *folder, struct cancel *cancel, struct error *err)
{
    return read_through(folder_path(folder, DATABASE_FILE).text, "PRAGMA quick_check(1)", NULL,
                        cancel, err);
}

enum outcome backup_copy(const struct folder *folder, const char *from, const char *to,
                         struct cancel *cancel, struct error *err)
{
    folder_discard(folder, to);

    enum outcome outcome = read_through(folder_path(folder, from).text, THOROUGH_CHECK,
                                        folder_private_path(folder, to).text, cancel, err);
    if (outcome != OUTCOME_DONE)
        folder_discard(folder, to);
    return outcome;
}

enum outcome backup_make(const struct folder *folder, struct cancel *cancel, struct error *err)
{
    enum outcome outcome = backup_copy(folder, DATABASE_FILE, PARTIAL_FILE, cancel, err);

    if (outcome == OUTCOME_DONE && !folder_publish(folder, PARTIAL_FILE, BACKUP_FILE, err))
        outcome = OUTCOME_FAILED;
    folder_discard(folder, PARTIAL_FILE);
    return outcome;
}

bool backup_copy_back(const struct folder *folder, struct error *err)
{
    struct file_path aside;

    folder_discard(folder, PARTIAL_FILE);
    if (folder_file_size(folder, BACKUP_FILE) < 0)
        return true;

    enum outcome outcome = backup_copy(folder, BACKUP_FILE, PARTIAL_FILE, NULL, err);
    if (outcome == OUTCOME_DAMAGED)
        return folder_set_aside(folder, BACKUP_FILE, "corrupt", &aside, err);
    return outcome == OUTCOME_DONE;
}
