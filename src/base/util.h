/* Units of time and the small helpers that every layer uses. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define ARRAY_LEN(array) (sizeof(array) / sizeof((array)[0]))
#define ARRAY_COUNT(array) ((int)ARRAY_LEN(array))

/* Microseconds on the monotonic clock, or on a script's virtual one. */
typedef int64_t usec;

#define USEC_PER_SECOND INT64_C(1000000)
#define USEC_PER_MSEC INT64_C(1000)

enum { TICKS_PER_SECOND = 60 };

/* Seconds as a whole number of ticks. */
#define SECONDS(seconds) ((int)((seconds)*TICKS_PER_SECOND + 0.5))

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high)
{
    return max_int(low, min_int(value, high));
}

static inline float clamp(float value, float low, float high)
{
    return value < low ? low : value > high ? high : value;
}

static inline float lerp(float from, float to, float share)
{
    return from + (to - from) * share;
}

/* Takes a tick off a running timer. True on the tick that it reaches zero. */
static inline bool count_down(int *ticks)
{
    return *ticks > 0 && --*ticks == 0;
}

/* Zeroed memory. Running out ends the process, which the unit then restarts. */
__attribute__((malloc, returns_nonnull)) void *allocate(size_t count, size_t size);
/* A copy in such memory. */
__attribute__((malloc, returns_nonnull)) char *allocate_text(const char *text);

/* Copies into a buffer of `size` bytes, cutting the text short if it must. */
void copy_text(char *buffer, size_t size, const char *text);

/* How many bytes of UTF-8's byte-order mark the text starts with: three or none. */
size_t byte_order_mark(const char *text);
