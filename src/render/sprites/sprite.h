/*
 * A picture as the panel will show it, stored as runs of blocks: what is
 * transparent is left out, what is opaque is marked for copying, and a stretch
 * of one colour is stored once.
 */
#pragma once

#include "base/geometry.h"
#include "render/block.h"

/* The side of the squares in which the screen is tracked and painted. */
enum { CELL = 16 };

static inline int cells_for(int pixels)
{
    return (pixels + CELL - 1) / CELL;
}

struct run {
    uint16_t start, end; /* in blocks from the sprite's left edge */
    bool opaque;
    bool varied;   /* otherwise one block repeats */
    uint32_t data; /* the index of its first block */
};

struct sprite_row {
    uint32_t first_run, end_run;
};

/* Columns, in pixels, that a strip of rows marks at all, and that it covers opaquely. */
struct coverage {
    uint16_t left, right;
    uint16_t solid_left, solid_right;
};

/* One allocation. */
struct sprite {
    size_t size; /* in bytes */
    int width, height;
    struct rect upright; /* its maker's note of where it lies, from its anchor */
    const block *blocks;
    const struct run *runs;
    const struct sprite_row *rows;
    const struct coverage *strips; /* of CELL rows, by the top one: from 1 - CELL to height - 1 */
};

/*
 * Writes row y, with room to round it up to whole blocks. Rows come in order;
 * returning false says that this one is the same as the last.
 */
typedef bool row_maker(void *context, int y, uint32_t *row);

struct sprite *sprite_create(int width, int height, row_maker *make_row, void *context);

/* Back to width × height premultiplied pixels, which the caller frees. */
uint32_t *sprite_unpack(const struct sprite *sprite);
