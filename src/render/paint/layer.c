#include "render/paint/layer.h"

/* Some rows and columns of a layer. Columns are blocks, counted from its left edge. */
struct patch {
    int top, bottom;
    int first, end;
};

/* With no `opacities`, the run is painted as it is. */
INLINE void paint_run(block *out, const block *in, int count, struct run run,
                      const block *opacities)
{
    const block *end = out + count;

    if (opacities) {
        for (; out < end; out++, in += run.varied) {
            block faded = *in;

            block_scale(&faded, opacities);
            block_over(out, &faded);
        }
    } else if (run.opaque) {
        for (; out < end; out++, in += run.varied)
            *out = *in;
    } else {
        for (; out < end; out++, in += run.varied)
            block_over(out, in);
    }
}

INLINE void paint_sprite(const struct sprite *sprite, uint32_t *out, int stride, struct patch patch,
                         const block *opacities)
{
    const struct sprite_row *rows = sprite->rows;
    const struct run *runs = sprite->runs;
    const block *blocks = sprite->blocks;

    for (int y = patch.top; y < patch.bottom; y++, out += stride) {
        const struct run *last = runs + rows[y].end_run;

        for (const struct run *run = runs + rows[y].first_run; run < last; run++) {
            int first = max_int(run->start, patch.first);
            int end = min_int(run->end, patch.end);

            if (first < end)
                paint_run((block *)out + (first - patch.first),
                          blocks + run->data + (ptrdiff_t)run->varied * (first - run->start),
                          end - first, *run, opacities);
        }
    }
}

INLINE void paint_fill(uint32_t fill, uint32_t *out, int stride, struct patch patch,
                       const block *opacities)
{
    block pixels = (block){ 0 } + fill;
    struct run run = { .opaque = fill >> 24 == 0xff };

    for (int y = patch.top; y < patch.bottom; y++, out += stride)
        paint_run((block *)out, &pixels, patch.end - patch.first, run, opacities);
}

VECTORISED static void paint_patch(const struct layer *layer, const struct canvas *canvas,
                                   struct patch patch, const block *opacities)
{
    uint32_t *out = canvas->pixels +
                    (ptrdiff_t)(layer->y + patch.top - canvas->y) * canvas->stride +
                    (layer->x + patch.first * BLOCK - canvas->x);

    if (!layer->sprite)
        paint_fill(layer->fill, out, canvas->stride, patch, opacities);
    else if (opacities)
        paint_sprite(layer->sprite, out, canvas->stride, patch, opacities);
    else
        paint_sprite(layer->sprite, out, canvas->stride, patch, NULL);
}

/* Paints a column of blocks that the clip cuts through, by fading out the pixels beyond it. */
static void paint_cut(const struct layer *layer, const struct canvas *canvas, struct patch patch,
                      int column)
{
    block opacities;

    for (int i = 0; i < BLOCK; i++) {
        int x = layer->x + column * BLOCK + i - layer->clip.x;

        opacities[i] = x >= 0 && x < layer->clip.width ? layer->opacity : 0;
    }
    patch.first = column;
    patch.end = column + 1;
    paint_patch(layer, canvas, patch, &opacities);
}

void layer_paint(const struct layer *layer, const struct canvas *canvas, struct rect part)
{
    part = rect_intersect(part, layer->clip);
    if (rect_is_empty(part))
        return;

    int clip_left = layer->clip.x - layer->x;
    int clip_right = clip_left + layer->clip.width;
    bool ends_clear = layer->sprite && clip_right == layer->sprite->width;
    block opacities = (block){ 0 } + (uint32_t)layer->opacity;
    struct patch patch = {
        .top = part.y - layer->y,
        .bottom = part.y + part.height - layer->y,
        .first = (part.x - layer->x) / BLOCK,
        .end = blocks_for(part.x + part.width - layer->x),
    };

    if (patch.first * BLOCK < clip_left) {
        paint_cut(layer, canvas, patch, patch.first);
        patch.first++;
    }
    if (patch.first < patch.end && patch.end * BLOCK > clip_right && !ends_clear) {
        patch.end--;
        paint_cut(layer, canvas, patch, patch.end);
    }
    if (patch.first < patch.end)
        paint_patch(layer, canvas, patch, layer->opacity < 255 ? &opacities : NULL);
}
