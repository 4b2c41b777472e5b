/* Visits to the kiosk that between them show every game and screen, a frame at a time. */
#pragma once

#include "bench/cabinet.h"

/* Called after each tick, to draw it. */
typedef void frame_hook(struct cabinet *cabinet, void *context);

struct tour {
    struct cabinet *cabinet;
    frame_hook *frame;
    void *context;
};

/* From the menu into a game, which the expert bot plays until it ends or has lasted so long. */
void tour_game(const struct tour *tour, const char *game, int seconds);
/* Attract mode, the menu, a hint, a result, a name, the scores and the service menu. */
void tour_screens(const struct tour *tour);
