/* Makes a sprite from an image: scaled, posed and turned for the panel in one bilinear pass. */
#pragma once

#include "render/sprites/image.h"
#include "render/sprites/sprite.h"

/* Where upright pixel (x, y) comes from in the image: origin + x * across + y * down. */
struct warp {
    struct vec origin, across, down; /* between the pixels' top left corners */
    enum edge edge;
};

#define WARP_NONE ((struct warp){ .across = { 1, 0 }, .down = { 0, 1 } })

/* Makes the upright pixels in `part`, turned clockwise by `rotation` degrees. */
struct sprite *warp_sprite(struct image *image, struct warp warp, struct rect part, int rotation);
