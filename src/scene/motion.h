/* The house style of motion. Times are in ticks, as draw_time() gives them. */
#pragma once

#include "base/geometry.h"

/* How far through `length` ticks a time is, from 0 to 1. */
static inline float progress(float time, int length)
{
    return clamp(time / (float)length, 0, 1);
}

static inline float ease_in(float share)
{
    return share * share;
}

static inline float ease_out(float share)
{
    return 1 - ease_in(1 - share);
}

static inline float ease_in_out(float share)
{
    return share * share * (3 - 2 * share);
}

/* From -1 to 1 and back, `hertz` times a second. */
static inline float wave(float time, float hertz)
{
    return sinf(time * hertz * TURN / TICKS_PER_SECOND);
}

/* The idle bob. Things with different phases, from 0 to 1, move out of step. */
float bob(float time, float phase);

/* The scale of something that appeared `age` ago: it overshoots, then settles at 1. Never 0. */
float pop_in(float age);

/* The squash of something that landed `age` ago. */
float landing_squash(float age);

/* The fade of an avatar that cannot be hurt: soft, and under three blinks a second. */
float soft_blink(float time);
