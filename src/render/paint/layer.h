/* A draw item resolved to panel pixels: a sprite or a plain colour, ready to blend. */
#pragma once

#include "render/sprites/sprite.h"

struct layer {
    const struct sprite *sprite; /* NULL for a fill */
    uint32_t fill;               /* premultiplied */
    int x, y;                    /* of its top left corner */
    int opacity;                 /* from 1 to 255 */
    struct rect clip;            /* the part that shows, never empty */
    uint64_t key;                /* equal for equal sprites, and for equal fills */
};

/* Pixels to paint on. A block's width of memory must lie before and after each row. */
struct canvas {
    uint32_t *pixels;
    int stride; /* in pixels */
    int x, y;   /* of the first pixel, on the panel */
};

/*
 * Paints what lies within `part`. Less than a block more of the layer may be
 * painted to its left and right, though never outside the clip.
 */
void layer_paint(const struct layer *layer, const struct canvas *canvas, struct rect part);
