/*
 * Reads a sound at another rate or pitch, along a Catmull-Rom curve through
 * its samples. For each output: feed it while it is hungry, then take one.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { RESAMPLER_WINDOW = 4 };

struct resampler {
    float step;  /* input samples to one output */
    float phase; /* how far the output is from window[1] to window[2] */
    float window[RESAMPLER_WINDOW];
};

static inline bool resampler_is_hungry(const struct resampler *resampler)
{
    return resampler->phase >= 1;
}

static inline void resampler_feed(struct resampler *resampler, int16_t sample)
{
    float *w = resampler->window;

    w[0] = w[1];
    w[1] = w[2];
    w[2] = w[3];
    w[3] = (float)sample * (1.0f / INT16_MAX);
    resampler->phase -= 1;
}

static inline float resampler_take(struct resampler *resampler)
{
    const float *w = resampler->window;
    float t = resampler->phase;
    float cubic = 3 * (w[1] - w[2]) + w[3] - w[0];
    float square = 2 * w[0] - 5 * w[1] + 4 * w[2] - w[3];

    resampler->phase += resampler->step;
    return w[1] + t / 2 * (w[2] - w[0] + t * (square + t * cubic));
}
