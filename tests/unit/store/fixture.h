/* What the store's tests share. */
#pragma once

#include <fcntl.h>
#include <poll.h>
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "store/books.h"
#include "store/calibration.h"
#include "store/moderation.h"
#include "store/scores.h"
#include "store/values.h"
#include "support/scratch.h"
#include "support/test.h"

enum { PAGE = 4096 };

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

static inline void spoil_page(const char *folder, const char *name, int64_t page)
{
    char junk[PAGE];
    int fd = open(scratch_join(folder, name).text, O_WRONLY);

    memset(junk, 'x', sizeof(junk));
    assert_int_equal(pwrite(fd, junk, PAGE, (page - 1) * PAGE), PAGE);
    close(fd);
}

/* Each coin buys a credit. */
static inline void insert_coins(struct store *store, int count, int64_t at)
{
    store_book(store,
               &(struct booking){
                   .at = at,
                   .figures.of = { [FIGURE_SLOT1_COINS] = count, [FIGURE_CREDITS_BOUGHT] = count },
                   .change.credits = count,
               });
}

static inline void pay_for_play(struct store *store, const char *game, int64_t at)
{
    store_book(store, &(struct booking){
                          .at = at,
                          .game = game,
                          .figures.of = { [FIGURE_PLAYS] = 1, [FIGURE_CREDITS_SPENT] = 1 },
                          .change.credits = -1,
                      });
}

static inline struct books_summary read_books(struct store *store, const char *game)
{
    struct books_summary books;

    store_read_books(store, game, NOON, &books);
    store_settle(store);
    store_read_books(store, game, NOON, &books);
    return books;
}

static inline int64_t lifetime(struct store *store, enum figure figure)
{
    return read_books(store, NULL).lifetime.of[figure];
}

static inline int credits(struct store *store)
{
    struct till till;

    assert_true(store_read_till(store, &till));
    return till.credits;
}

/* NULL for none. */
static inline void assert_value(struct store *store, enum shelf shelf, const char *key,
                                const char *expected)
{
    struct value value;

    assert_int_equal(store_read_value(store, shelf, key, &value), expected != NULL);
    if (expected)
        assert_string_equal(value.text, expected);
}

/* `expected` is the banned names, each followed by a space. */
static inline void assert_banned(struct store *store, const char *expected)
{
    struct name_list banned;
    char text[512] = "";

    store_read_banned(store, &banned);
    for (int i = 0; i < banned.count; i++)
        snprintf(text + strlen(text), sizeof(text) - strlen(text), "%s ", banned.names[i]);
    assert_string_equal(text, expected);
}

static inline void set_zone(const char *zone)
{
    setenv("TZ", zone, 1);
    tzset();
}

static inline struct scratch_path folder_of_version(int version)
{
    struct scratch_path folder = scratch_folder();
    char path[64];

    snprintf(path, sizeof(path), "tests/fixtures/store/version-%d.sql", version);
    char *sql = scratch_read(path, NULL);
    sqlite3_close(run_sql(folder.text, sql));
    free(sql);
    return folder;
}
