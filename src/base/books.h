/* The operator's accounts, as the store keeps them and the service menu shows them. */
#pragma once

#include <stdint.h>

/* What is counted. The books store these by name. */
enum figure {
    FIGURE_SLOT1_COINS,
    FIGURE_SLOT2_COINS,
    FIGURE_COIN_VALUE, /* of those coins */
    FIGURE_CREDITS_BOUGHT,
    FIGURE_SERVICE_CREDITS,
    FIGURE_CREDITS_SPENT,
    FIGURE_CREDITS_REFUNDED,
    FIGURE_CREDITS_CLEARED,
    FIGURE_PLAYS,
    FIGURE_PLAY_SECONDS,
    FIGURE_COUNT,
};

/* Lower case with underscores, and ending with NULL. These are stored, so they never change. */
extern const char *const figure_names[FIGURE_COUNT + 1];

struct figures {
    int64_t of[FIGURE_COUNT];
};

void figures_add(struct figures *sum, const struct figures *more);

/* What the cabinet owes its players. */
struct till {
    int credits;
    int coins;  /* value that is not yet a credit: too little, or past the cap */
    int staked; /* credits spent on a game that has not ended */
};

enum { CHART_DAYS = 14, HOURS_A_DAY = 24 };

struct books_summary {
    struct figures lifetime, period, today;
    int64_t period_start;           /* Unix time; 0 if it was never reset */
    int plays_by_day[CHART_DAYS];   /* ending with today */
    int plays_by_hour[HOURS_A_DAY]; /* of the local day, over those days */
};
