#include "render/paint/bands.h"

#include <string.h>

#include "render/paint/scanout.h"

/* Layers spill into a margin on each side. In all, 26 KiB. */
enum { BAND_CELLS = 24, BAND_STRIDE = (BAND_CELLS + 2) * CELL };

/* Damage is reported as one rectangle for each zone of the panel that has any. */
enum { ZONES_A_SIDE = 8, ZONES = ZONES_A_SIDE * ZONES_A_SIDE };
_Static_assert(ZONES <= (int)MAX_DAMAGE_RECTS, "a zone needs a rectangle");

/* A stretch of stale cells in one row. */
struct band {
    struct grid_row cells;
    int row, first, end;
    int highest_floor;
    struct rect rect;
    struct canvas canvas;
};

VECTORISED static void copy_backdrop(const struct backdrop *backdrop, const struct band *band)
{
    for (int column = band->first; column < band->end; column++) {
        const block *in = (const block *)backdrop_cell(backdrop, column, band->row);
        block *out = (block *)(band->canvas.pixels + (ptrdiff_t)(column - band->first) * CELL);

        if (band->cells.floors[column])
            continue;
#pragma GCC unroll 16
        for (int y = 0; y < CELL; y++, in += CELL / BLOCK, out += BAND_STRIDE / BLOCK) {
            out[0] = in[0];
            out[1] = in[1];
        }
    }
}

/* Paints a layer in those cells where nothing later hides it. */
static void paint_unhidden(const struct layer *layer, int index, const struct band *band)
{
    const uint16_t *floors = band->cells.floors;
    int first = max_int(band->first, layer->clip.x / CELL);
    int end = min_int(band->end, cells_for(layer->clip.x + layer->clip.width));
    struct rect part = band->rect;

    while (first < end) {
        int next = index + 1 >= band->highest_floor ? end : first;

        while (next < end && floors[next] <= index + 1)
            next++;
        part.x = first * CELL;
        part.width = (next - first) * CELL;
        if (next > first)
            layer_paint(layer, &band->canvas, part);
        first = next + 1;
    }
}

static void compose(const struct composition *frame, const struct band *band)
{
    if (frame->backdrop)
        copy_backdrop(frame->backdrop, band);
    for (int word = 0; word * 64 < frame->layer_count; word++) {
        for (uint64_t bits = band->cells.layers[word]; bits; bits &= bits - 1) {
            int index = word * 64 + __builtin_ctzll(bits);

            paint_unhidden(&frame->layers[index], index, band);
        }
    }
}

/* Moves on to the row's next stretch of stale cells, if it has one. */
static bool advance(struct band *band, const struct pixels *target, uint8_t stale_bits)
{
    const uint8_t *changes = band->cells.changes;
    int first = grid_next_stale(&band->cells, band->end, stale_bits);
    int limit = min_int(band->cells.columns, first + BAND_CELLS);
    int end = first;
    int highest_floor = 0;

    for (; end < limit && changes[end] & stale_bits; end++)
        highest_floor = max_int(highest_floor, band->cells.floors[end]);
    band->first = first;
    band->end = end;
    band->highest_floor = highest_floor;
    band->canvas.x = first * CELL;
    band->canvas.y = band->row * CELL;
    band->rect = (struct rect){ band->canvas.x, band->canvas.y,
                                min_int(end * CELL, target->width) - band->canvas.x,
                                min_int(CELL, target->height - band->canvas.y) };
    return end > first;
}

static void note_damage(struct rect *zones, const struct pixels *target, struct rect rect)
{
    struct rect *zone = &zones[rect.y * ZONES_A_SIDE / target->height * ZONES_A_SIDE +
                               rect.x * ZONES_A_SIDE / target->width];

    *zone = rect_union(*zone, rect);
}

void bands_paint(const struct composition *frame, const struct pixels *target, uint8_t stale_bits,
                 struct damage_rects *damage)
{
    _Alignas(CACHE_LINE) uint32_t pixels[CELL * BAND_STRIDE] = { 0 };
    struct rect zones[ZONES] = { 0 };

    for (int row = 0; row < cells_for(target->height); row++) {
        struct band band = {
            .cells = grid_row(frame->grid, row),
            .row = row,
            .canvas = { .pixels = pixels + CELL, .stride = BAND_STRIDE },
        };

        while (advance(&band, target, stale_bits)) {
            scanout_prefetch(target, band.rect);
            compose(frame, &band);
            scanout_write(target, &band.canvas, band.rect);
            note_damage(zones, target, band.rect);
        }
    }
    damage->count = 0;
    for (size_t i = 0; i < ARRAY_LEN(zones); i++) {
        if (!rect_is_empty(zones[i]))
            damage->rects[damage->count++] = zones[i];
    }
}
