/*
 * Finds what needs repainting, so that screens can describe every frame in
 * full. The layers that touch each cell of the panel are hashed, and compared
 * with the frame last painted. Each cell remembers which of the last frames
 * changed it, since under page flipping a buffer is several frames old.
 */
#pragma once

#include "render/backdrop.h"

enum { MAX_LAYERS = GROUND_LAYERS + MAX_DRAW_ITEMS };

struct grid;

/* A row of cells. */
struct grid_row {
    int columns;
    const uint8_t *changes; /* bit n: changed n painted frames ago */
    const uint16_t *floors; /* 1 + the last layer that hides all below it, or 0 */
    const uint64_t *layers; /* bit n: layer n touches the row */
};

struct grid *grid_create(int width, int height);
void grid_destroy(struct grid *grid);

/* Takes a frame, and tells whether it differs from the one last committed. */
bool grid_update(struct grid *grid, uint64_t backdrop_key, const struct layer *layers, int count);
/* Counts that frame as painted. */
void grid_commit(struct grid *grid);

struct grid_row grid_row(const struct grid *grid, int row);

/* The bits of `changes` that make a cell stale in a buffer of this age. */
uint8_t grid_stale_bits(int age);
/* The first stale cell from `column` on, or the number of columns. */
int grid_next_stale(const struct grid_row *row, int column, uint8_t stale_bits);
