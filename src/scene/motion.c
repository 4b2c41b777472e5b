#include "scene/motion.h"

float bob(float time, float phase)
{
    return sinf((time * 0.6f / TICKS_PER_SECOND + phase) * TURN);
}

float pop_in(float age)
{
    const float overshoot = 1.7f;
    /* Whole ticks, so that every refresh rate shares the same cached sizes. */
    float left = progress(ceilf(age), SECONDS(0.25)) - 1;

    return fmaxf(0.05f, 1 + left * left * ((overshoot + 1) * left + overshoot));
}

float landing_squash(float age)
{
    return 0.2f * (1 - ease_out(progress(ceilf(age), SECONDS(0.18))));
}

float soft_blink(float time)
{
    return 0.35f + 0.25f * wave(time, 2);
}
