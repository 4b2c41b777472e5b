/* One call for one SQL statement, and plain words for how it failed. */
#pragma once

#include <sqlite3.h>
#include <stdint.h>

#include "base/error.h"

/* The value of a ? parameter. */
struct sql_value {
    int type; /* 0 ends a list */
    union {
        int64_t integer;
        double real;
        const char *text;
    };
};

#define SQL_INT(value) ((struct sql_value){ SQLITE_INTEGER, .integer = (value) })
#define SQL_REAL(value) ((struct sql_value){ SQLITE_FLOAT, .real = (value) })
#define SQL_TEXT(value) ((struct sql_value){ SQLITE_TEXT, .text = (value) })
#define SQL_VALUES(...) ((const struct sql_value[]){ __VA_ARGS__, { 0 } })

/* These return SQLite's result codes, SQLITE_OK for success. `values` may be NULL. */
int sql_open_reader(const char *path, sqlite3 **db);
typedef int sql_row_reader(sqlite3_stmt *row, void *context);
int sql_each(sqlite3 *db, const char *sql, const struct sql_value *values, sql_row_reader *read,
             void *context);
int sql_run(sqlite3 *db, const char *sql, const struct sql_value *values);
/* The first column of the only row; 0 for NULL or no row. */
int sql_integer(sqlite3 *db, const char *sql, const struct sql_value *values, int64_t *result);

/*
 * Runs `insert` on `to` with each row that `select` finds in `from`. If `whole`
 * is given, a failure to read only ends the copy early, and is reported there.
 */
int sql_copy(sqlite3 *from, const char *select, sqlite3 *to, const char *insert, bool *whole);

/* Never NULL. */
const char *sql_text(sqlite3_stmt *row, int column);

enum outcome {
    OUTCOME_DONE,
    OUTCOME_FAILED,  /* the file is sound, as far as is known: try again later */
    OUTCOME_DAMAGED, /* the file must be replaced */
};

/* Sorts a result code, and for a failure gives its cause. */
enum outcome sql_outcome(sqlite3 *db, int result, struct error *err);
