/*
 * Paints the stale cells of a buffer. Each stretch of them is composed in a band
 * that fits the processor's first cache, and then written out once.
 */
#pragma once

#include "base/pixels.h"
#include "render/backdrop.h"
#include "render/paint/grid.h"

struct composition {
    const struct backdrop *backdrop; /* NULL when the layers hide all of it */
    const struct layer *layers;
    int layer_count;
    const struct grid *grid;
};

void bands_paint(const struct composition *frame, const struct pixels *target, uint8_t stale_bits,
                 struct damage_rects *damage);
