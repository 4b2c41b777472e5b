/* Relative luminance and contrast, as WCAG 2 defines them. */
#pragma once

#include <math.h>

#include "scene/color.h"

/* Of an sRGB channel, from 0 to 255. */
static inline float linear_light(unsigned channel)
{
    float value = (float)channel / 255;

    return value <= 0.04045f ? value / 12.92f : powf((value + 0.055f) / 1.055f, 2.4f);
}

static inline float luminance_of(float red, float green, float blue)
{
    return 0.2126f * red + 0.7152f * green + 0.0722f * blue;
}

static inline float color_luminance(color rgb)
{
    return luminance_of(linear_light(rgb >> 16 & 0xff), linear_light(rgb >> 8 & 0xff),
                        linear_light(rgb & 0xff));
}

static inline float contrast_ratio(color a, color b)
{
    float ratio = (color_luminance(a) + 0.05f) / (color_luminance(b) + 0.05f);

    return fmaxf(ratio, 1 / ratio);
}
