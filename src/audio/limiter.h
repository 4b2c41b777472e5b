/*
 * Keeps a mix within full scale. It holds each block back until it has seen
 * the next, so the gain glides down ahead of a peak and no wave is cut flat.
 */
#pragma once

enum { LIMITER_BLOCK = 80 };

#define LIMITER_CEILING 0.89f /* -1 dB leaves room for a card's resampling to overshoot */

/* Starts zeroed. */
struct limiter {
    float held[LIMITER_BLOCK];
    float held_cut; /* the share that must come off the held block */
    float cut;      /* the share coming off now */
};

/* Exchanges a block for the one before it, limited. */
void limiter_process(struct limiter *limiter, float block[LIMITER_BLOCK]);
