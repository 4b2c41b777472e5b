#include "store/schema.h"

#include <stdio.h>

#include "base/util.h"

enum { APPLICATION_ID = 0x4D6F7573 }; /* "Mous" */

/*
 * Entry N leads from version N to N + 1. One that has been released never
 * changes: add another, and a fixture of its result in tests/fixtures/store.
 */
static const char *const migrations[] = {
    "CREATE TABLE boards (\n"
    "    id INTEGER PRIMARY KEY,\n"
    "    game TEXT NOT NULL,\n"
    "    difficulty TEXT NOT NULL,\n"
    "    retired INTEGER NOT NULL DEFAULT 0,\n"
    "    UNIQUE (retired, game, difficulty)\n"
    ");"
    "CREATE TABLE scores (\n"
    "    id INTEGER PRIMARY KEY,\n"
    "    alias INTEGER,\n"
    "    board INTEGER NOT NULL REFERENCES boards,\n"
    "    value INTEGER NOT NULL,\n"
    "    tie_break INTEGER NOT NULL,\n"
    "    at INTEGER NOT NULL,\n"
    "    day INTEGER NOT NULL,\n"
    "    name TEXT NOT NULL DEFAULT '',\n"
    "    hidden INTEGER NOT NULL DEFAULT 0\n"
    ");"
    "CREATE INDEX scores_by_rank ON scores (board, value DESC, tie_break);"
    "CREATE INDEX scores_by_day ON scores (board, day, value DESC, tie_break);"
    "CREATE INDEX scores_by_alias ON scores (alias) WHERE alias IS NOT NULL;"
    "CREATE TABLE calibrations (\n"
    "    identity TEXT NOT NULL UNIQUE,\n"
    "    a REAL, b REAL, c REAL, d REAL, e REAL, f REAL\n"
    ");"
    "CREATE TABLE moderation (\n"
    "    id INTEGER PRIMARY KEY,\n"
    "    score INTEGER REFERENCES scores,\n"
    "    name TEXT NOT NULL DEFAULT ''\n"
    ");"
    "CREATE INDEX bans ON moderation (id, name) WHERE name <> '';"
    "CREATE TABLE till (\n"
    "    credits INTEGER NOT NULL,\n"
    "    coins INTEGER NOT NULL,\n"
    "    staked INTEGER NOT NULL,\n"
    "    bookings INTEGER NOT NULL,\n"
    "    period_start INTEGER NOT NULL\n"
    ");"
    "CREATE TABLE totals (\n"
    "    game TEXT NOT NULL,\n"
    "    figure TEXT NOT NULL,\n"
    "    lifetime INTEGER NOT NULL,\n"
    "    before_period INTEGER NOT NULL,\n"
    "    PRIMARY KEY (game, figure)\n"
    ") WITHOUT ROWID;"
    "CREATE TABLE hours (\n"
    "    day INTEGER NOT NULL,\n"
    "    hour INTEGER NOT NULL,\n"
    "    game TEXT NOT NULL,\n"
    "    figure TEXT NOT NULL,\n"
    "    amount INTEGER NOT NULL,\n"
    "    PRIMARY KEY (day, hour, game, figure)\n"
    ") WITHOUT ROWID;"
    "CREATE TABLE shelves (\n"
    "    shelf TEXT NOT NULL,\n"
    "    key TEXT NOT NULL,\n"
    "    text TEXT NOT NULL,\n"
    "    UNIQUE (shelf, key)\n"
    ");"
    "CREATE TABLE last_write (run INTEGER NOT NULL, number INTEGER NOT NULL);"
    "INSERT INTO till VALUES (0, 0, 0, 0, 0);"
    "INSERT INTO last_write VALUES (0, 0);",
};

enum { VERSION = ARRAY_LEN(migrations) };

enum outcome schema_recognise(sqlite3 *db, struct error *err)
{
    int64_t application = 0, version = 0, tables = 0;
    int result = sql_integer(db, "PRAGMA application_id", NULL, &application);

    if (result == SQLITE_OK)
        result = sql_integer(db, "PRAGMA user_version", NULL, &version);
    if (result == SQLITE_OK && application == APPLICATION_ID && version > VERSION) {
        error_set(err, "it is from a newer release (version %lld; this one reads up to %d)",
                  (long long)version, VERSION);
        return OUTCOME_FAILED;
    }
    if (result == SQLITE_OK)
        result = sql_integer(db, "SELECT count(*) FROM sqlite_schema", NULL, &tables);
    if (result != SQLITE_OK)
        return sql_outcome(db, result, err);
    if (application == APPLICATION_ID ? version > 0 : !application && !version && !tables)
        return OUTCOME_DONE;
    error_set(err, "it is another program's database");
    return OUTCOME_FAILED;
}

int schema_migrate(sqlite3 *db)
{
    char finish[128];
    int64_t version;
    int result = sql_integer(db, "PRAGMA user_version", NULL, &version);

    if (result != SQLITE_OK || version < 0 || version >= VERSION)
        return result;
    snprintf(finish, sizeof(finish), "PRAGMA application_id = %d; PRAGMA user_version = %d; COMMIT",
             APPLICATION_ID, VERSION);
    result = sql_run(db, "BEGIN IMMEDIATE", NULL);
    for (; result == SQLITE_OK && version < VERSION; version++)
        result = sqlite3_exec(db, migrations[version], NULL, NULL, NULL);
    return result == SQLITE_OK ? sqlite3_exec(db, finish, NULL, NULL, NULL) : result;
}

static int find_definition(sqlite3_stmt *row, void *db)
{
    int64_t found;
    int result = sql_integer(db, "SELECT count(*) FROM sqlite_schema WHERE sql = ?",
                             SQL_VALUES(SQL_TEXT(sql_text(row, 0))), &found);

    return result == SQLITE_OK && !found ? SQLITE_CORRUPT : result;
}

static int compare_with_new(sqlite3 *db)
{
    sqlite3 *model;
    int result = sqlite3_open(":memory:", &model);

    if (result == SQLITE_OK)
        result = schema_migrate(model);
    if (result == SQLITE_OK)
        result = sql_each(model, "SELECT sql FROM sqlite_schema WHERE sql NOT NULL", NULL,
                          find_definition, db);
    sqlite3_close(model);
    return result;
}

enum outcome schema_verify(sqlite3 *db, struct error *err)
{
    enum outcome outcome = schema_recognise(db, err);
    int64_t foreign;

    if (outcome != OUTCOME_DONE)
        return outcome;

    /* A trigger could rewrite the books, and an empty database is nobody's backup. */
    int result =
        sql_integer(db, "SELECT ifnull(max(type IN ('trigger', 'view')), 1) FROM sqlite_schema",
                    NULL, &foreign);

    if (result == SQLITE_OK && foreign) {
        error_set(err, "it is not a database as Mousehole writes them");
        return OUTCOME_FAILED;
    }
    if (result == SQLITE_OK)
        result = schema_migrate(db);
    return sql_outcome(db, result == SQLITE_OK ? compare_with_new(db) : result, err);
}
