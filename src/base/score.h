/* High-score tables, as the store keeps them and the kiosk shows them. */
#pragma once

#include <stdint.h>

enum difficulty {
    DIFFICULTY_EASY,
    DIFFICULTY_NORMAL,
    DIFFICULTY_HARD,
    DIFFICULTY_CLASSIC,
    DIFFICULTY_COUNT,
};

/* Ends with NULL. These names are stored, so they never change. */
extern const char *const difficulty_names[DIFFICULTY_COUNT + 1];

enum period { PERIOD_ALL_TIME, PERIOD_TODAY, PERIOD_COUNT };

enum { TABLE_ROWS = 10, INITIALS = 3, SCORE_NAME_SIZE = 16 };

struct score {
    int64_t id;
    int value;
    int tie_break; /* between equal values the lower wins, and then the earlier score */
    int64_t at;    /* Unix time */
    char name[SCORE_NAME_SIZE]; /* empty until it is given one */
};

struct score_table {
    int count;
    struct score rows[TABLE_ROWS]; /* best first */
};

enum { MAX_LISTED_NAMES = 256 };

struct name_list {
    int count;
    char names[MAX_LISTED_NAMES][SCORE_NAME_SIZE];
};

/* The row that holds a score, or -1. */
int score_table_find(const struct score_table *table, int64_t id);
