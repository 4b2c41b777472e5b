/*
 * Another library, redrawing a whole frame. It is handed every picture already
 * decoded, posed, scaled and trimmed, and the scenery already flattened, so that
 * all it is timed for is blending.
 */
#pragma once

#include "base/pixels.h"
#include "scene/draw.h"

/* Premultiplied 0xAARRGGBB. */
struct source {
    uint64_t key;
    uint32_t *pixels;
    int width, height;
    bool opaque;
    void *handle; /* the peer's own copy, while it is drawing */
};

struct blit {
    struct source *source; /* NULL for a fill */
    uint32_t fill;         /* premultiplied */
    int opacity;
    struct rect to;
    int from_x, from_y;
};

struct peer {
    const char *name;
    int tolerance; /* how far from ours its rounding may take a channel */
    void *(*open)(const struct pixels *target);
    void (*close)(void *canvas);
    void *(*load)(void *canvas, const struct source *source);
    void (*unload)(void *handle);
    void (*blit)(void *canvas, const struct blit *blit);
    void (*finish)(void *canvas); /* NULL where blits are not queued */
};

extern const struct peer peer_sdl, peer_cairo, peer_pixman;

/* Copying will do, which every peer is faster at. */
static inline bool blit_is_opaque(const struct blit *blit)
{
    return blit->opacity == 255 && (blit->source ? blit->source->opaque : blit->fill >> 24 == 255);
}

/* One channel of a premultiplied pixel, as it was before. */
static inline uint8_t straight_channel(uint32_t pixel, int shift)
{
    uint32_t alpha = pixel >> 24;

    return alpha ? (uint8_t)(((pixel >> shift & 255) * 255 + alpha / 2) / alpha) : 0;
}
