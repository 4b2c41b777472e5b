#include "audio/limiter.h"

#include <math.h>

#include "base/util.h"

#define RELEASE 0.004f /* of full gain a block: 6 dB come back in a fifth of a second */

static float cut_needed(const float block[LIMITER_BLOCK])
{
    float peak = LIMITER_CEILING;

    for (int i = 0; i < LIMITER_BLOCK; i++)
        if (fabsf(block[i]) > peak)
            peak = fabsf(block[i]);
    return 1 - LIMITER_CEILING / peak;
}

void limiter_process(struct limiter *limiter, float block[LIMITER_BLOCK])
{
    float next_cut = cut_needed(block);
    /* Both ends of the glide cut enough for the held block, and so does all between. */
    float cut = fmaxf(limiter->cut - RELEASE, fmaxf(limiter->held_cut, next_cut));

    for (int i = 0; i < LIMITER_BLOCK; i++) {
        float next = block[i];

        block[i] = limiter->held[i] * (1 - lerp(limiter->cut, cut, (float)i / LIMITER_BLOCK));
        limiter->held[i] = next;
    }
    limiter->cut = cut;
    limiter->held_cut = next_cut;
}
