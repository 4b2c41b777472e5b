#include "base/books.h"

#include <stddef.h>

const char *const figure_names[] = {
    [FIGURE_SLOT1_COINS] = "slot1_coins",
    [FIGURE_SLOT2_COINS] = "slot2_coins",
    [FIGURE_COIN_VALUE] = "coin_value",
    [FIGURE_CREDITS_BOUGHT] = "credits_bought",
    [FIGURE_SERVICE_CREDITS] = "service_credits",
    [FIGURE_CREDITS_SPENT] = "credits_spent",
    [FIGURE_CREDITS_REFUNDED] = "credits_refunded",
    [FIGURE_CREDITS_CLEARED] = "credits_cleared",
    [FIGURE_PLAYS] = "plays",
    [FIGURE_PLAY_SECONDS] = "play_seconds",
    [FIGURE_COUNT] = NULL,
};

void figures_add(struct figures *sum, const struct figures *more)
{
    for (int i = 0; i < FIGURE_COUNT; i++)
        sum->of[i] += more->of[i];
}
