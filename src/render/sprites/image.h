/* Plain premultiplied 0xAARRGGBB pictures, from which sprites are made. */
#pragma once

#include "base/geometry.h"

/* One allocation. A border of one pixel all round lets filters read past the edges. */
struct image {
    int width, height;
    int stride; /* in pixels; leaves room to work on rows in whole blocks */
    uint32_t storage[];
};

/* What lies beyond an image. */
enum edge { EDGE_CLEAR, EDGE_EXTEND, EDGE_REPEAT };

/* Starts transparent. */
struct image *image_create(int width, int height);
size_t image_size(const struct image *image);

static inline uint32_t *image_row(const struct image *image, int y)
{
    return (uint32_t *)image->storage + (ptrdiff_t)(y + 1) * image->stride + 1;
}

void image_set_border(struct image *image, enum edge edge);
void image_premultiply(struct image *image);

/* Averages pairs of columns, of rows, or both. An odd last one is kept. */
struct image *image_halve(struct image *image, bool across, bool down);
