/* A buffer that a display lends to the renderer for one frame. */
#pragma once

#include "base/geometry.h"

/* Named as DRM names them: channels from the high bits of a little-endian word. */
enum pixel_format {
    PIXELS_XRGB8888,
    PIXELS_XBGR8888,
    PIXELS_RGB888,
    PIXELS_BGR888,
    PIXELS_RGB565,
    PIXELS_BGR565,
};

struct pixels {
    void *data; /* may be slow to read: write only */
    int width, height;
    int pitch; /* bytes from one row to the next */
    enum pixel_format format;
    /* Frames painted since this buffer was: 1 if it holds the last frame, 0 if unknown. */
    int age;
};

/* In bytes. */
static inline size_t pixels_size(const struct pixels *pixels)
{
    return (size_t)pixels->pitch * pixels->height;
}

enum { MAX_DAMAGE_RECTS = 64 };

/* Covers every pixel that a frame wrote, and so all that differ from the frame before. */
struct damage_rects {
    int count;
    struct rect rects[MAX_DAMAGE_RECTS];
};
