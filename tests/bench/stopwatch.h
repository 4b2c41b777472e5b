/* Processor time in microseconds, which other programs disturb less than they do the clock. */
#pragma once

#include <time.h>

static inline double microseconds_on(clockid_t clock)
{
    struct timespec now;

    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

static inline double thread_time(void)
{
    return microseconds_on(CLOCK_THREAD_CPUTIME_ID);
}

static inline double process_time(void)
{
    return microseconds_on(CLOCK_PROCESS_CPUTIME_ID);
}
