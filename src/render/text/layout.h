/* Sets a string in glyphs, in any script and direction, for no size in particular. */
#pragma once

#include "render/text/fonts.h"
#include "scene/draw.h"

struct placed_glyph {
    FT_Face face;
    unsigned index;
    struct vec at; /* its origin, in ems from the text's anchor */
};

/* One allocation. */
struct layout {
    float width; /* of the widest line, in ems */
    int count;
    struct placed_glyph glyphs[];
};

/* Bytes that are not UTF-8 show as U+FFFD. All digits are equally wide. */
struct layout *layout_text(struct fonts *fonts, const char *text, enum align align);

/* Whether it would be set with no box in the place of a character. */
bool layout_is_covered(struct fonts *fonts, const char *text);
