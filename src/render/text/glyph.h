/* Rasterises one glyph, so that a changing number is assembled from cached digits. */
#pragma once

#include "render/cache.h"
#include "render/text/fonts.h"
#include "scene/draw.h"

enum { GLYPH_PHASES = 4 };

struct glyph_request {
    FT_Face face;
    unsigned index;
    float em;     /* in pixels */
    float spread; /* how far the outline moves outwards, in ems */
    bool solid;   /* with its counters filled in */
    int phase;    /* how far right of a whole pixel it starts, out of GLYPH_PHASES */
    bool rounded; /* the face has no sharp corner that points outwards */
};

struct mask {
    struct rect bounds; /* from the glyph's origin */
    int stride;         /* whole blocks, padded with zeros */
    uint8_t coverage[];
};

/* Empty for a space, and for a glyph that the font cannot give. */
const struct mask *glyph_mask(struct glyph_request request, struct cache *cache);
