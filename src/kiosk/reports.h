/* What the kiosk is told of the world outside it. Its caller keeps this up to date. */
#pragma once

#include "base/books.h"
#include "games/list.h"

enum { MAX_HEALTH_LINES = 14 };

struct health {
    int count;
    struct health_line {
        bool trouble;
        char text[400];
    } lines[MAX_HEALTH_LINES];
};

struct reports {
    struct score_table tables[GAME_COUNT][2][PERIOD_COUNT]; /* at kiosk_difficulty(); [1] is slow */
    struct name_list banned;
    struct till till;
    int wrong_pins;
    struct error settings_fault;

    /* Needed only while the service menu is open. */
    struct books_summary books[GAME_COUNT + 1]; /* the last is the whole cabinet */
    int weekday;                                /* 0 is Sunday */
    struct health health;
    bool can_undo;
};
