/* A frame's scenery, flattened once into a picture of the whole panel. */
#pragma once

#include "render/resolve.h"

/* One allocation. */
struct backdrop {
    uint64_t key; /* 0 until it is flattened */
    int columns;
    /* Cell after cell, so that a stretch of cells is read as one stream of memory. */
    uint32_t *pixels;
};

/* Equal for lists whose scenery is the same. */
uint64_t backdrop_key(const struct draw_list *list);

struct backdrop *backdrop_create(const struct view *view);
void backdrop_flatten(struct backdrop *backdrop, const struct resolver *resolver,
                      const struct draw_list *list);

/* CELL rows of CELL pixels. */
static inline const uint32_t *backdrop_cell(const struct backdrop *backdrop, int column, int row)
{
    return backdrop->pixels + (ptrdiff_t)(row * backdrop->columns + column) * CELL * CELL;
}
