#include "store/sql.h"

#include <errno.h>
#include <string.h>

enum { READER_PATIENCE_MS = 2000 };

int sql_open_reader(const char *path, sqlite3 **db)
{
    int result = sqlite3_open_v2(path, db, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI, NULL);

    return result == SQLITE_OK ? sqlite3_busy_timeout(*db, READER_PATIENCE_MS) : result;
}

static int bind_value(sqlite3_stmt *statement, int index, const struct sql_value *value)
{
    switch (value->type) {
    case SQLITE_INTEGER:
        return sqlite3_bind_int64(statement, index, value->integer);
    case SQLITE_FLOAT:
        return sqlite3_bind_double(statement, index, value->real);
    default:
        return sqlite3_bind_text(statement, index, value->text, -1, SQLITE_STATIC);
    }
}

int sql_each(sqlite3 *db, const char *sql, const struct sql_value *values, sql_row_reader *read,
             void *context)
{
    sqlite3_stmt *statement;
    int result = sqlite3_prepare_v2(db, sql, -1, &statement, NULL);

    for (int i = 0; result == SQLITE_OK && values && values[i].type; i++)
        result = bind_value(statement, i + 1, &values[i]);
    while (result == SQLITE_OK && (result = sqlite3_step(statement)) == SQLITE_ROW)
        result = read ? read(statement, context) : SQLITE_OK;
    sqlite3_finalize(statement);
    return result == SQLITE_DONE ? SQLITE_OK : result;
}

int sql_run(sqlite3 *db, const char *sql, const struct sql_value *values)
{
    return sql_each(db, sql, values, NULL, NULL);
}

static int read_integer(sqlite3_stmt *row, void *result)
{
    *(int64_t *)result = sqlite3_column_int64(row, 0);
    return SQLITE_OK;
}

int sql_integer(sqlite3 *db, const char *sql, const struct sql_value *values, int64_t *result)
{
    *result = 0;
    return sql_each(db, sql, values, read_integer, result);
}

struct copy {
    sqlite3_stmt *insert;
    int result;
};

static int copy_row(sqlite3_stmt *row, void *context)
{
    struct copy *copy = context;

    for (int i = 0; i < sqlite3_column_count(row); i++)
        sqlite3_bind_value(copy->insert, i + 1, sqlite3_column_value(row, i));
    sqlite3_step(copy->insert);
    copy->result = sqlite3_reset(copy->insert);
    return copy->result;
}

int sql_copy(sqlite3 *from, const char *select, sqlite3 *to, const char *insert, bool *whole)
{
    struct copy copy;

    copy.result = sqlite3_prepare_v2(to, insert, -1, &copy.insert, NULL);

    int result =
        copy.result == SQLITE_OK ? sql_each(from, select, NULL, copy_row, &copy) : copy.result;

    sqlite3_finalize(copy.insert);
    if (whole)
        *whole = result == SQLITE_OK;
    return whole ? copy.result : result;
}

const char *sql_text(sqlite3_stmt *row, int column)
{
    const unsigned char *text = sqlite3_column_text(row, column);

    return text ? (const char *)text : "";
}

static const char *cause(sqlite3 *db, int result)
{
    bool from_system = result == SQLITE_IOERR || result == SQLITE_CANTOPEN;
    int system_error = from_system ? sqlite3_system_errno(db) : 0;

    if (result == SQLITE_FULL || system_error == ENOSPC || system_error == EDQUOT)
        return "the disk is full";
    if (result == SQLITE_READONLY || system_error == EROFS)
        return "the disk or the file is read-only";
    if (result == SQLITE_BUSY)
        return "the database is locked by another program";
    /* SQLite's last try at a file that it may not create is to read it. */
    if (system_error == ENOENT)
        return "the folder is read-only or gone";
    if (system_error)
        return strerror(system_error);
    return sqlite3_errcode(db) == result ? sqlite3_errmsg(db) : sqlite3_errstr(result);
}

enum outcome sql_outcome(sqlite3 *db, int result, struct error *err)
{
    if (result == SQLITE_OK)
        return OUTCOME_DONE;
    error_set(err, "%s", cause(db, result));
    return result == SQLITE_CORRUPT || result == SQLITE_NOTADB ? OUTCOME_DAMAGED : OUTCOME_FAILED;
}
