/* The real clock. Games and the kiosk never read it. */
#pragma once

#include <time.h>

#include "base/util.h"

static inline usec clock_now(void)
{
    struct timespec now;

    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * USEC_PER_SECOND + now.tv_nsec / 1000;
}
