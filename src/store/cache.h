/*
 * What reads are answered from: the part of the database that the kiosk shows,
 * with every queued write applied. Plain data of a fixed size, read afresh only
 * when it may have gone stale. A topic has a member here and a loader in database.c.
 */
#pragma once

#include <sqlite3.h>

#include "base/books.h"
#include "base/calibration.h"
#include "base/score.h"
#include "store/values.h"

enum {
    BOARD_NAME_SIZE = 32,
    MAX_CACHED_TABLES = 256,
    IDENTITY_SIZE = 256,
    MAX_CALIBRATIONS = 32,
    MAX_ACCOUNTS = 32,
    CACHED_DAYS = 16, /* a power of two, above CHART_DAYS */
};

struct table_key {
    char game[BOARD_NAME_SIZE];
    char difficulty[BOARD_NAME_SIZE];
    int day; /* local, as YYYYMMDD; 0 for all time */
};

struct cached_table {
    struct table_key key;
    struct score_table table;
};

struct device_calibration {
    char identity[IDENTITY_SIZE];
    struct calibration calibration;
};

struct booked_day {
    int number; /* as day_number() gives it */
    struct figures figures;
    int plays[HOURS_A_DAY];
};

/* The books of one game. */
struct account {
    char game[BOARD_NAME_SIZE];
    struct figures lifetime, before_period;
    struct booked_day days[CACHED_DAYS]; /* a ring, by number */
};

struct cached_books {
    struct till till;
    int64_t bookings; /* how many there have ever been */
    int64_t period_start;
    int count;
    struct account accounts[MAX_ACCOUNTS];
};

struct cache {
    bool unread; /* there is a database, but none of it is here yet */
    int today;   /* the day that the loaders were asked for */
    struct {
        int64_t last_id;
        int count;
        struct cached_table tables[MAX_CACHED_TABLES];
    } scores;
    struct {
        int count;
        struct device_calibration entries[MAX_CALIBRATIONS]; /* oldest first */
    } calibrations;
    struct {
        int64_t steps;           /* that can be undone */
        struct name_list banned; /* oldest first */
        int64_t banned_by[MAX_LISTED_NAMES];
    } moderation;
    struct cached_books books;
    struct values shelves[SHELF_COUNT];
};

/* Each fills in its member of an empty cache, and returns an SQLite result code. */
int scores_load(sqlite3 *db, struct cache *cache);
int calibrations_load(sqlite3 *db, struct cache *cache);
int moderation_load(sqlite3 *db, struct cache *cache);
int books_load(sqlite3 *db, struct cache *cache);
int values_load(sqlite3 *db, struct cache *cache);

/* The till and the totals, without the days. */
int books_load_totals(sqlite3 *db, struct cached_books *books);
/* Zero but for the one figure that the row names. */
struct figures figure_of_row(sqlite3_stmt *row, int name_column, int amount_column);
