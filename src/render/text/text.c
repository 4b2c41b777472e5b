#include "render/text/text.h"

#include "render/snap.h"
#include "render/sprites/warp.h"
#include "render/text/glyph.h"
#include "render/text/layout.h"

/* In ems. Other fonts are denser than Quicksand, and would clog if thickened as much. */
#define MAIN_SPREAD 0.02f
#define BOLD_SPREAD 0.006f
#define REGULAR_SPREAD 0.014f
#define INK_SPREAD 0.11f
#define SHADOW_DROP 0.06f

/* From this size in pixels up, starting each glyph on a whole pixel does not show. */
enum { WHOLE_PIXEL_EM = 64 };

struct stamp {
    const struct mask *mask;
    struct rect bounds; /* from the anchor */
    uint32_t color;     /* premultiplied */
};

float text_rounded_size(float em)
{
    int exponent;
    float fraction = frexpf(em, &exponent);

    return ldexpf((float)(int)(fraction * 64) / 64, exponent);
}

static float fitted_size(const struct layout *layout, struct text_style style)
{
    float width = layout->width + (style.outlined ? 2 * INK_SPREAD : 0);

    if (style.max_width > 0 && width * style.size > style.max_width)
        return text_rounded_size(style.max_width / width);
    return style.size;
}

static struct stamp stamp_glyph(const struct fonts *fonts, struct placed_glyph glyph, float em,
                                float spread, color fill)
{
    float exact = glyph.at.x * em;
    int steps = em < WHOLE_PIXEL_EM ? snap(exact * GLYPH_PHASES) : snap(exact) * GLYPH_PHASES;
    int phase = steps & (GLYPH_PHASES - 1);
    /* The ink all but closes most counters, and would leave pinholes. */
    bool solid = spread == INK_SPREAD;
    bool rounded = glyph.face == fonts_main(fonts);
    struct glyph_request request = { glyph.face, glyph.index, em, spread, solid, phase, rounded };
    const struct mask *mask = glyph_mask(request, fonts_glyphs(fonts));
    struct stamp stamp = { mask, mask->bounds, premultiplied(fill) };

    stamp.bounds.x += (steps - phase) / GLYPH_PHASES;
    stamp.bounds.y += snap(glyph.at.y * em);
    return stamp;
}

static float thickening(const struct fonts *fonts, FT_Face face)
{
    if (face == fonts_main(fonts))
        return MAIN_SPREAD;
    return face->style_flags & FT_STYLE_FLAG_BOLD ? BOLD_SPREAD : REGULAR_SPREAD;
}

/* All the ink comes first, so that no letter's outline lies over its neighbour. */
static int list_stamps(const struct fonts *fonts, const struct layout *layout,
                       struct text_style style, struct stamp *stamps)
{
    float em = fitted_size(layout, style);
    int count = 0;

    for (int i = 0; style.outlined && i < layout->count; i++) {
        struct stamp ink = stamp_glyph(fonts, layout->glyphs[i], em, INK_SPREAD, COLOR_INK);

        stamps[count++] = ink;
        ink.bounds.y += snap(SHADOW_DROP * em);
        stamps[count++] = ink;
    }
    for (int i = 0; i < layout->count; i++) {
        float spread = thickening(fonts, layout->glyphs[i].face);

        stamps[count++] = stamp_glyph(fonts, layout->glyphs[i], em, spread, style.fill);
    }
    return count;
}

/* Drops the stamps that are blank or out of reach, and measures the rest. */
static struct rect keep_within(struct stamp *stamps, int *count, int limit)
{
    struct rect reach = { -limit, -limit, 2 * limit, 2 * limit };
    struct rect bounds = { 0 };
    int kept = 0;

    for (int i = 0; i < *count; i++) {
        if (rect_is_empty(rect_intersect(stamps[i].bounds, reach)))
            continue;
        bounds = rect_union(bounds, stamps[i].bounds);
        stamps[kept++] = stamps[i];
    }
    *count = kept;
    return kept ? bounds : (struct rect){ 0, 0, 1, 1 };
}

VECTORISED static void press(const struct stamp *stamp, struct image *image, struct rect bounds)
{
    const uint8_t *coverage = stamp->mask->coverage;
    int stride = stamp->mask->stride;
    block solid = (block){ 0 } + stamp->color;

    for (int y = 0; y < stamp->bounds.height; y++, coverage += stride) {
        uint32_t *row =
            image_row(image, stamp->bounds.y - bounds.y + y) + (stamp->bounds.x - bounds.x);

        for (int x = 0; x < stride; x += BLOCK) {
            block pixels = solid;
            block factors;

#pragma GCC unroll 8
            for (int i = 0; i < BLOCK; i++)
                factors[i] = coverage[x + i];
            block_scale(&pixels, &factors);
            block_over((block *)&row[x], &pixels);
        }
    }
}

struct sprite *text_sprite(struct fonts *fonts, const char *text, struct text_style style,
                           int limit, int rotation)
{
    struct layout *layout = layout_text(fonts, text, style.align);
    struct stamp *stamps = allocate(3 * (size_t)layout->count, sizeof(*stamps));
    int count = list_stamps(fonts, layout, style, stamps);
    struct rect bounds = keep_within(stamps, &count, limit);
    struct image *image = image_create(bounds.width + BLOCK, bounds.height);

    for (int i = 0; i < count; i++)
        press(&stamps[i], image, bounds);

    struct sprite *sprite =
        warp_sprite(image, WARP_NONE, (struct rect){ 0, 0, bounds.width, bounds.height }, rotation);

    sprite->upright = bounds;
    cache_release(fonts_glyphs(fonts));
    free(image);
    free(stamps);
    free(layout);
    return sprite;
}
