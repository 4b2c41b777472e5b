/* A frame's scenery, flattened once into a picture of the whole panel. */
#pragma once

#include "render/resolve.h"

/* One allocation. */
struct backdrop {
    int columns;
    /* Cell after cell, so that a stretch of cells is read as one stream of memory. */
    uint32_t *pixels;
};

enum { GROUND_LAYERS = 2 };

/* What lies under everything: black, with ink where the field is. */
void backdrop_ground(const struct view *view, struct layer layers[GROUND_LAYERS]);

/* Scenery of a few fills is quicker to paint than to copy, and is never flattened. */
bool backdrop_is_plain(const struct draw_list *list);

/* Equal for lists whose scenery is the same. */
uint64_t backdrop_key(const struct draw_list *list);

size_t backdrop_size(const struct view *view);
/* Keeps it in the resolver's cache, under the list's key. */
const struct backdrop *backdrop_flatten(const struct resolver *resolver,
                                        const struct draw_list *list);

/* CELL rows of CELL pixels. */
static inline const uint32_t *backdrop_cell(const struct backdrop *backdrop, int column, int row)
{
    return backdrop->pixels + (ptrdiff_t)(row * backdrop->columns + column) * CELL * CELL;
}
