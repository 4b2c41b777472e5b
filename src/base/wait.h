/* Waiting for another thread, with a deadline on clock_now()'s clock. */
#pragma once

#include <pthread.h>

#include "base/clock.h"

#define FOREVER INT64_MAX

/* Call with the lock held. False once the deadline has passed. */
static inline bool wait_until(pthread_cond_t *changed, pthread_mutex_t *lock, usec deadline)
{
    if (deadline == FOREVER)
        return pthread_cond_wait(changed, lock) == 0;

    struct timespec time = { deadline / USEC_PER_SECOND, deadline % USEC_PER_SECOND * 1000 };

    return pthread_cond_clockwait(changed, lock, CLOCK_MONOTONIC, &time) == 0;
}
