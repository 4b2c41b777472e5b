/* What the store's tests share. */
#pragma once

#include <poll.h>
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "store/store.h"
#include "support/scratch.h"
#include "support/test.h"

#define CHASE ((struct board){ "chase", "normal" })
#define NOON INT64_C(1750075200) /* 2025-06-16 12:00 UTC */
#define HOUR INT64_C(3600)
#define DAY (24 * HOUR)

static inline struct store *open_store(const char *folder)
{
    struct error err;
    struct store *store = store_open(folder, &err);

    if (!store)
        fail_msg("%s", err.message);
    store_settle(store);
    return store;
}

static inline struct store *reopen(struct store *store, const char *folder)
{
    store_close(store);
    return open_store(folder);
}

/* Waits as the daemon's loop does. */
static inline void await_news(struct store *store)
{
    struct pollfd ready = { .fd = store_fd(store), .events = POLLIN };

    assert_int_equal(poll(&ready, 1, 60000), 1);
    store_dispatch(store);
}

static inline int64_t add_at(struct store *store, int value, int64_t at)
{
    return store_add_score(store, CHASE, &(struct score){ .value = value, .at = at });
}

static inline int64_t add(struct store *store, int value)
{
    return add_at(store, value, NOON);
}

static inline struct score_table read_table(struct store *store, enum period period, int64_t now)
{
    struct score_table table;

    store_read_table(store, CHASE, period, now, &table);
    return table;
}

static inline struct score_table all_time(struct store *store)
{
    return read_table(store, PERIOD_ALL_TIME, NOON);
}

/* `expected` is each row's value and then its name, if any: "30ABC 20". */
static inline void assert_rows(struct score_table table, const char *expected)
{
    char text[512] = "";

    for (int i = 0; i < table.count; i++)
        snprintf(text + strlen(text), sizeof(text) - strlen(text), "%s%d%s", i ? " " : "",
                 table.rows[i].value, table.rows[i].name);
    assert_string_equal(text, expected);
}

/* A closed store with one score, 10, in its database and in its backup. */
static inline struct scratch_path used_folder(void)
{
    struct scratch_path folder = scratch_folder();
    struct store *store = open_store(folder.text);

    add(store, 10);
    store_close(store);
    return folder;
}

static inline struct scratch_path database_in(const char *folder)
{
    return scratch_join(folder, "mousehole.db");
}

/* As another program would. The caller closes the connection. */
static inline sqlite3 *run_sql(const char *folder, const char *sql)
{
    sqlite3 *db;

    assert_int_equal(sqlite3_open(database_in(folder).text, &db), SQLITE_OK);
    if (sqlite3_exec(db, sql, NULL, NULL, NULL) != SQLITE_OK)
        fail_msg("%s", sqlite3_errmsg(db));
    return db;
}

static inline int64_t query(const char *folder, const char *sql)
{
    sqlite3 *db = run_sql(folder, "");
    sqlite3_stmt *statement;

    assert_int_equal(sqlite3_prepare_v2(db, sql, -1, &statement, NULL), SQLITE_OK);
    assert_int_equal(sqlite3_step(statement), SQLITE_ROW);
    int64_t result = sqlite3_column_int64(statement, 0);
    sqlite3_finalize(statement);
    sqlite3_close(db);
    return result;
}

static inline bool exists(const char *folder, const char *name)
{
    struct stat status;

    return stat(scratch_join(folder, name).text, &status) == 0;
}
