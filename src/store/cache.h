/*
 * What reads are answered from: the part of the database that the kiosk shows,
 * with every queued write applied. Plain data of a fixed size, read afresh
 * after each commit. A topic has a member here and a loader in database.c.
 */
#pragma once

#include <sqlite3.h>

#include "base/score.h"
#include "base/util.h"

enum {
    BOARD_NAME_SIZE = 32,
    MAX_CACHED_TABLES = 256,
    IDENTITY_SIZE = 256,
    MATRIX_SIZE = 6,
    MAX_CALIBRATIONS = 32,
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
    float matrix[MATRIX_SIZE];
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
};

/* Each fills in its member of an empty cache, and returns an SQLite result code. */
int scores_load(sqlite3 *db, struct cache *cache);
int calibrations_load(sqlite3 *db, struct cache *cache);
