/* From lengths to whole pixels, safely and quickly: libm's rounding is often a call. */
#pragma once

#include "base/geometry.h"

/* Far beyond any panel. */
enum { SNAP_LIMIT = 1 << 16 };

/* The nearest whole number, with halves going up. NaN comes out as far to the left. */
static inline int snap(float pixels)
{
    if (!(pixels > -SNAP_LIMIT))
        return -SNAP_LIMIT;
    return pixels < SNAP_LIMIT ? (int)((double)pixels + (SNAP_LIMIT + 0.5)) - SNAP_LIMIT
                               : SNAP_LIMIT;
}

/* Enough pixels to hold a length, so that things laid side by side leave no gap. */
static inline int snap_up(float pixels)
{
    return snap(pixels + 0.49f);
}

/* The nearest multiple of 1 / steps. */
static inline float snap_to(float value, int steps)
{
    return (float)snap(value * (float)steps) / (float)steps;
}
