#include "render/paint/grid.h"

#include <stdlib.h>

#include "render/hash.h"

enum { LAYER_WORDS = (MAX_LAYERS + 63) / 64 };

/* Cells that are worked on together. */
enum { GROUP = 16 };

/* The top bit of a cell's changes is always set, for buffers too old to tell. */
enum { MAX_AGE = 7, ALWAYS = 1 << MAX_AGE };

struct grid {
    int width, height;
    int columns, rows;
    int stride;       /* cells a row, in whole groups */
    uint64_t *hashes; /* of the frame taken */
    uint64_t *painted;
    uint8_t *changes;
    uint16_t *floors;
    uint64_t (*layers)[LAYER_WORDS];
};

struct grid *grid_create(int width, int height)
{
    struct grid *grid = allocate(1, sizeof(*grid));

    *grid = (struct grid){ width, height, .columns = cells_for(width), .rows = cells_for(height) };
    grid->stride = (grid->columns + GROUP - 1) / GROUP * GROUP;

    size_t cells = (size_t)grid->stride * grid->rows;

    grid->hashes = allocate(cells, sizeof(*grid->hashes));
    grid->painted = allocate(cells, sizeof(*grid->painted));
    grid->changes = memset(allocate(cells, 1), 0xff, cells);
    grid->floors = allocate(cells, sizeof(*grid->floors));
    grid->layers = allocate(grid->rows, sizeof(*grid->layers));
    return grid;
}

void grid_destroy(struct grid *grid)
{
    if (!grid)
        return;
    free(grid->hashes);
    free(grid->painted);
    free(grid->changes);
    free(grid->floors);
    free(grid->layers);
    free(grid);
}

/* Columns of the panel, in pixels. */
struct extent {
    int left, right;
    int solid_left, solid_right;
};

/* What the layer marks and hides in the row of cells at `top`. */
static struct extent extent_in_row(const struct grid *grid, const struct layer *layer, int top)
{
    struct rect clip = layer->clip;
    struct extent extent = { clip.x, clip.x + clip.width, clip.x, clip.x + clip.width };
    bool solid = layer->opacity == 255 && clip.y <= top &&
                 clip.y + clip.height >= min_int(top + CELL, grid->height);

    if (layer->sprite) {
        struct coverage reach = layer->sprite->strips[top - layer->y];

        extent.left = max_int(extent.left, layer->x + reach.left);
        extent.right = min_int(extent.right, layer->x + reach.right);
        extent.solid_left = max_int(extent.solid_left, layer->x + reach.solid_left);
        extent.solid_right = min_int(extent.solid_right, layer->x + reach.solid_right);
    } else {
        solid = solid && layer->fill >> 24 == 0xff;
    }
    if (!solid || extent.solid_right < extent.solid_left)
        extent.solid_left = extent.solid_right = 0;
    else if (extent.solid_right == grid->width)
        extent.solid_right = grid->columns * CELL;
    return extent;
}

/* An edge counts only in the cells that it cuts, so a growing fill or clip repaints only there. */
static uint64_t hash_edges(uint64_t key, int from, int to, int cell_start, int cell_end)
{
    if (from <= cell_start && to >= cell_end)
        return key;
    return hash_ints(key, max_int(from, cell_start), min_int(to, cell_end));
}

static uint64_t key_at_side(const struct grid *grid, struct rect clip, uint64_t key, int column)
{
    int left = column * CELL;

    return hash_edges(key, clip.x, clip.x + clip.width, left, min_int(left + CELL, grid->width));
}

/* Keys are well mixed already; the factor only makes their order count. */
static void fold(uint64_t *hash, uint64_t key)
{
    *hash = *hash * 5 + key;
}

static void add_to_row(struct grid *grid, const struct layer *layer, int index, uint64_t key,
                       int row)
{
    struct rect clip = layer->clip;
    int top = row * CELL;
    struct extent extent = extent_in_row(grid, layer, top);
    uint64_t *hashes = grid->hashes + (ptrdiff_t)row * grid->stride;
    uint16_t *floors = grid->floors + (ptrdiff_t)row * grid->stride;

    if (extent.left >= extent.right)
        return;
    grid->layers[row][index / 64] |= UINT64_C(1) << index % 64;
    /* Negated, to tell rows from columns. */
    key = hash_edges(key, -clip.y - clip.height, -clip.y, -min_int(top + CELL, grid->height), -top);

    int first = extent.left / CELL;
    int last = (extent.right - 1) / CELL;

    for (int column = cells_for(extent.solid_left); column < extent.solid_right / CELL; column++) {
        hashes[column] = 0;
        floors[column] = (uint16_t)(index + 1);
    }
    fold(&hashes[first], key_at_side(grid, clip, key, first));
    for (int column = first + 1; column < last; column++)
        fold(&hashes[column], key);
    if (last > first)
        fold(&hashes[last], key_at_side(grid, clip, key, last));
}

static void add_layer(struct grid *grid, const struct layer *layer, int index)
{
    uint64_t key = layer->key;

    if (layer->sprite)
        key = hash_ints(key + layer->opacity, layer->x, layer->y);
    for (int row = layer->clip.y / CELL; row < cells_for(layer->clip.y + layer->clip.height); row++)
        add_to_row(grid, layer, index, key, row);
}

VECTORISED static void fill_hashes(uint64_t *hashes, size_t count, uint64_t value)
{
    for (size_t start = 0; start < count; start += GROUP) {
#pragma GCC unroll 8
        for (size_t i = 0; i < GROUP; i++)
            hashes[start + i] = value;
    }
}

bool grid_update(struct grid *grid, uint64_t backdrop_key, const struct layer *layers, int count)
{
    size_t cells = (size_t)grid->stride * grid->rows;

    fill_hashes(grid->hashes, cells, hash_word(backdrop_key, 0));
    memset(grid->floors, 0, cells * sizeof(*grid->floors));
    memset(grid->layers, 0, grid->rows * sizeof(*grid->layers));
    for (int i = 0; i < count; i++)
        add_layer(grid, &layers[i], i);
    return memcmp(grid->hashes, grid->painted, cells * sizeof(*grid->hashes)) != 0;
}

/* Most groups are unchanged, and are passed over whole. */
VECTORISED static void note_changes(const uint64_t *restrict hashes, uint64_t *restrict painted,
                                    uint8_t *restrict changes, size_t count)
{
    for (size_t start = 0; start < count; start += GROUP) {
        block differences = { 0 };

        for (size_t i = 0; i < GROUP; i++)
            changes[start + i] = (uint8_t)(ALWAYS | changes[start + i] << 1);
#pragma GCC unroll 4
        for (size_t i = 0; i < GROUP; i += sizeof(block) / sizeof(*hashes))
            differences |= *(const block *)&hashes[start + i] ^ *(block *)&painted[start + i];
        if (block_is_zero(&differences))
            continue;
        for (size_t i = 0; i < GROUP; i++) {
            changes[start + i] |= hashes[start + i] != painted[start + i];
            painted[start + i] = hashes[start + i];
        }
    }
}

void grid_commit(struct grid *grid)
{
    note_changes(grid->hashes, grid->painted, grid->changes, (size_t)grid->stride * grid->rows);
}

int grid_next_stale(const struct grid_row *row, int column, uint8_t stale_bits)
{
    uint64_t in_every_byte = stale_bits * UINT64_C(0x0101010101010101);
    uint64_t eight;

    for (; column + (int)sizeof(eight) <= row->columns; column += sizeof(eight)) {
        memcpy(&eight, row->changes + column, sizeof(eight));
        if (eight & in_every_byte)
            break;
    }
    while (column < row->columns && !(row->changes[column] & stale_bits))
        column++;
    return column;
}

struct grid_row grid_row(const struct grid *grid, int row)
{
    ptrdiff_t start = (ptrdiff_t)row * grid->stride;

    return (struct grid_row){ grid->columns, grid->changes + start, grid->floors + start,
                              grid->layers[row] };
}

uint8_t grid_stale_bits(int age)
{
    return age >= 1 && age <= MAX_AGE ? (uint8_t)((1 << age) - 1) : ALWAYS;
}
