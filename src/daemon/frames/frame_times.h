/* A histogram of what frames cost to draw. */
#pragma once

#include "base/util.h"

/* Each bucket holds up to twice the time of the one before; the last holds the rest. */
enum { FRAME_BUCKETS = 10, FIRST_BUCKET_USEC = 250 };

struct frame_times {
    int64_t count;
    usec total, worst;
    int64_t buckets[FRAME_BUCKETS];
};

static inline void frame_times_add(struct frame_times *times, usec cost)
{
    int bucket = 0;

    while (bucket < FRAME_BUCKETS - 1 && cost > (usec)FIRST_BUCKET_USEC << bucket)
        bucket++;
    times->buckets[bucket]++;
    times->count++;
    times->total += cost;
    if (cost > times->worst)
        times->worst = cost;
}
