/* Fits the game's 60 ticks a second to a screen that refreshes at any rate. */
#pragma once

#include "base/util.h"

/* All zero has not started. */
struct ticker {
    usec shown_at;
    double ahead; /* how far the last tick is past the last frame, in ticks */
};

struct ticks_due {
    int count;
    float lag; /* for the draw list */
};

struct ticks_due ticker_frame(struct ticker *ticker, usec shown_at, int refresh_mhz);
