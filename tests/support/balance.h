/* How a strategy fares over many seeded games, and what a well-balanced game must show. */
#pragma once

#include "support/match.h"

struct spread {
    float least, low, median, high, most; /* low and high are the 10th and 90th percentiles */
};

struct outcome {
    struct spread seconds, score;
};

/* A game that is still going after ten minutes is stopped there. */
struct outcome balance_measure(const struct game *game, struct game_setup setup,
                               enum strategy strategy, int plays);

/* Checks the outcomes of every strategy on `normal`; `err` names the first rule that is broken. */
bool balance_check(const struct outcome outcomes[STRATEGY_COUNT], struct error *err);
