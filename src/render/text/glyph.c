#include "render/text/glyph.h"

#include FT_OUTLINE_H
#include FT_STROKER_H

#include "render/block.h"
#include "render/hash.h"

/* The band that a round pen leaves along the outline. */
static FT_Outline stroked(FT_Library library, FT_Outline *outline, FT_Fixed radius)
{
    FT_Outline stroke = { 0 };
    FT_Stroker stroker;
    FT_UInt points, contours;

    if (FT_Stroker_New(library, &stroker))
        return stroke;
    FT_Stroker_Set(stroker, radius, FT_STROKER_LINECAP_ROUND, FT_STROKER_LINEJOIN_ROUND, 0);
    if (!FT_Stroker_ParseOutline(stroker, outline, false) &&
        !FT_Stroker_GetCounts(stroker, &points, &contours) &&
        !FT_Outline_New(library, points, (FT_Int)contours, &stroke)) {
        stroke.n_points = stroke.n_contours = 0;
        FT_Stroker_Export(stroker, &stroke);
    }
    FT_Stroker_Done(stroker);
    return stroke;
}

static void to_pixels(FT_Outline *outline, struct glyph_request request)
{
    FT_Fixed scale = lroundf(request.em * 64 / FONT_EM * 0x10000);

    FT_Outline_Transform(outline, &(FT_Matrix){ .xx = scale, .yy = -scale });
    FT_Outline_Translate(outline, request.phase * 64 / GLYPH_PHASES, 0);
}

static size_t mask_size(struct rect bounds)
{
    return sizeof(struct mask) + (size_t)blocks_for(bounds.width) * BLOCK * bounds.height;
}

static struct mask *mask_around(const FT_Outline *outline)
{
    FT_BBox box;

    FT_Outline_Get_CBox(outline, &box);

    struct rect bounds = { .x = (int)(box.xMin >> 6), .y = (int)(box.yMin >> 6) };

    bounds.width = (int)((box.xMax + 63) >> 6) - bounds.x;
    bounds.height = (int)((box.yMax + 63) >> 6) - bounds.y;

    struct mask *mask = allocate(1, mask_size(bounds));

    mask->bounds = bounds;
    mask->stride = blocks_for(bounds.width) * BLOCK;
    return mask;
}

static void add_spans(int y, int count, const FT_Span *spans, void *context)
{
    struct mask *mask = context;
    uint8_t *row = mask->coverage + (ptrdiff_t)(y - mask->bounds.y) * mask->stride;

    for (const FT_Span *span = spans; span < spans + count; span++) {
        uint8_t *out = row + (span->x - mask->bounds.x);

        if (span->coverage == 255) {
            memset(out, 255, span->len);
            continue;
        }
        for (int i = 0; i < span->len; i++)
            out[i] = (uint8_t)(out[i] + span->coverage - out[i] * span->coverage / 255);
    }
}

static void rasterise(FT_Library library, FT_Outline *outline, struct mask *mask)
{
    struct rect bounds = mask->bounds;
    FT_Raster_Params params = {
        .flags = FT_RASTER_FLAG_AA | FT_RASTER_FLAG_DIRECT | FT_RASTER_FLAG_CLIP,
        .gray_spans = add_spans,
        .user = mask,
        .clip_box = { bounds.x, bounds.y, bounds.x + bounds.width, bounds.y + bounds.height },
    };

    FT_Outline_Render(library, outline, &params);
}

/* Taken alone, the contour around a counter encloses it like any other. */
static void rasterise_contours(FT_Library library, const FT_Outline *outline, struct mask *mask)
{
    int first = 0;

    for (int i = 0; i < outline->n_contours; i++) {
        FT_Outline contour = *outline;
        __typeof__(*contour.contours) last = outline->contours[i] - first;

        contour.n_contours = 1;
        contour.contours = &last;
        contour.n_points = last + 1;
        contour.points += first;
        contour.tags += first;
        rasterise(library, &contour, mask);
        first += contour.n_points;
    }
}

/* Far cheaper than a stroke, but it draws sharp corners into spikes, and bends a wide spread. */
static void embolden(FT_Outline *outline, FT_Pos spread)
{
    FT_Outline_Embolden(outline, 2 * spread);
    FT_Outline_Translate(outline, -spread, -spread);
}

static struct mask *make_mask(struct glyph_request request)
{
    FT_GlyphSlot slot = request.face->glyph;

    if (FT_Load_Glyph(request.face, request.index, FONT_LOAD_FLAGS) ||
        slot->format != FT_GLYPH_FORMAT_OUTLINE)
        return allocate(1, sizeof(struct mask));

    /* A fallback font may have no bold. Any more would clog a kanji. */
    float weight = request.face->style_flags & FT_STYLE_FLAG_BOLD ? 0 : 0.012f;
    FT_Pos spread = lroundf((request.spread + weight) * FONT_EM);
    bool emboldened = request.rounded && !request.solid;
    FT_Outline stroke = { 0 };

    if (emboldened)
        embolden(&slot->outline, spread);
    else
        stroke = stroked(slot->library, &slot->outline, spread);
    to_pixels(&slot->outline, request);
    to_pixels(&stroke, request);

    struct mask *mask = mask_around(emboldened ? &slot->outline : &stroke);

    if (request.solid)
        rasterise_contours(slot->library, &slot->outline, mask);
    else
        rasterise(slot->library, &slot->outline, mask);
    rasterise(slot->library, &stroke, mask);
    FT_Outline_Done(slot->library, &stroke);
    return mask;
}

const struct mask *glyph_mask(struct glyph_request request, struct cache *cache)
{
    uint64_t key =
        hash_ints((uintptr_t)request.face, (int)request.index, 2 * request.phase + request.solid);
    struct mask *mask;

    key = hash_floats(key, request.em, request.spread);
    mask = cache_find(cache, key);
    if (mask) {
        cache_favour(cache, key);
        return mask;
    }
    mask = make_mask(request);
    return cache_add(cache, key, mask, mask_size(mask->bounds));
}
