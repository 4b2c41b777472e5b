#include "render/text/layout.h"

#include <fontconfig/fontconfig.h>
#include <raqm.h>
#include FT_ADVANCES_H

/* In ems. */
#define CAP_HEIGHT 0.7f
#define LINE_HEIGHT 1.2f

enum {
    REPLACEMENT_CHARACTER = 0xfffd,
    ZERO_WIDTH_NON_JOINER = 0x200c,
    RIGHT_TO_LEFT_MARK = 0x200f
};

/* Every font's box for a character that it lacks. */
enum { MISSING_GLYPH = 0 };

/* Shaping may split a character into several glyphs. */
enum { MAX_GLYPHS_A_BYTE = 2 };

static float in_ems(long length)
{
    return (float)length / FONT_EM;
}

static size_t decode(const char *text, int size, uint32_t *characters)
{
    size_t count = 0;

    while (size > 0) {
        int used = FcUtf8ToUcs4((const FcChar8 *)text, &characters[count], size);

        if (used <= 0 || characters[count] > 0x10ffff) {
            characters[count] = REPLACEMENT_CHARACTER;
            used = 1;
        } else if (characters[count] < ' ') {
            characters[count] = ' ';
        }
        count++;
        text += used;
        size -= used;
    }
    return count;
}

/* A change of face ends shaping, so joiners and accents keep the face of what they follow. */
static bool clings(uint32_t character)
{
    return (character >= ZERO_WIDTH_NON_JOINER && character <= RIGHT_TO_LEFT_MARK) ||
           (character >= 0x300 && character <= 0x36f);
}

static raqm_t *shape(struct fonts *fonts, const uint32_t *characters, size_t count)
{
    raqm_t *shaper = raqm_create();
    FT_Face face = fonts_main(fonts);

    raqm_set_text(shaper, characters, count);
    raqm_set_freetype_load_flags(shaper, FONT_LOAD_FLAGS);
    for (size_t i = 0; i < count; i++) {
        if (!clings(characters[i]) || !FT_Get_Char_Index(face, characters[i]))
            face = fonts_for(fonts, characters[i]);
        raqm_set_freetype_face_range(shaper, face, i, 1);
    }
    raqm_layout(shaper);
    return shaper;
}

static float unkerned_advance(FT_Face face, unsigned index)
{
    FT_Fixed advance = 0;

    FT_Get_Advance(face, index, FT_LOAD_NO_SCALE, &advance);
    return (float)advance / (float)face->units_per_EM;
}

static bool is_digit(uint32_t character)
{
    return character >= '0' && character <= '9';
}

/*
 * Returns the line's width. Quicksand has no tabular figures, so each digit is
 * centred in the width of a zero and nothing is kerned against it.
 */
static float add_line(struct layout *layout, int capacity, struct fonts *fonts,
                      const uint32_t *characters, size_t length)
{
    raqm_t *shaper = shape(fonts, characters, length);
    size_t count = 0;
    const raqm_glyph_t *glyphs = raqm_get_glyphs(shaper, &count);
    float pen = 0;

    for (size_t i = 0; glyphs && i < count && layout->count < capacity; i++) {
        raqm_glyph_t glyph = glyphs[i];
        struct vec at = vec(pen + in_ems(glyph.x_offset), -in_ems(glyph.y_offset));
        float advance = in_ems(glyph.x_advance);

        if (is_digit(characters[glyph.cluster])) {
            advance = unkerned_advance(glyph.ftface, FT_Get_Char_Index(glyph.ftface, '0'));
            at.x = pen + (advance - unkerned_advance(glyph.ftface, glyph.index)) / 2;
        } else if (advance > 0 && i + 1 < count && is_digit(characters[glyphs[i + 1].cluster])) {
            advance = unkerned_advance(glyph.ftface, glyph.index);
        }
        layout->glyphs[layout->count++] = (struct placed_glyph){ glyph.ftface, glyph.index, at };
        pen += advance;
    }
    raqm_destroy(shaper);
    return pen;
}

static void move_glyphs(struct layout *layout, int first, struct vec by)
{
    for (int i = first; i < layout->count; i++)
        layout->glyphs[i].at = vec_add(layout->glyphs[i].at, by);
}

struct layout *layout_text(struct fonts *fonts, const char *text, enum align align)
{
    static const float share_left[] = {
        [ALIGN_LEFT] = 0, [ALIGN_CENTRE] = 0.5f, [ALIGN_RIGHT] = 1
    };
    int capacity = MAX_GLYPHS_A_BYTE * (int)strlen(text);
    struct layout *layout = allocate(1, sizeof(*layout) + capacity * sizeof(*layout->glyphs));
    uint32_t *characters = allocate(strlen(text), sizeof(*characters));
    float baseline = 0;

    for (;;) {
        const char *end = strchrnul(text, '\n');
        size_t length = decode(text, (int)(end - text), characters);
        int first = layout->count;
        float width = length ? add_line(layout, capacity, fonts, characters, length) : 0;

        move_glyphs(layout, first, vec(-width * share_left[align], baseline));
        layout->width = fmaxf(layout->width, width);
        if (!*end)
            break;
        text = end + 1;
        baseline += LINE_HEIGHT;
    }
    move_glyphs(layout, 0, vec(0, (CAP_HEIGHT - baseline) / 2));
    free(characters);
    return layout;
}

static bool is_all_in_main_face(const struct fonts *fonts, const char *text)
{
    uint32_t *characters = allocate(strlen(text), sizeof(*characters));
    size_t count = decode(text, (int)strlen(text), characters);

    while (count > 0 && FT_Get_Char_Index(fonts_main(fonts), characters[count - 1]))
        count--;
    free(characters);
    return count == 0;
}

bool layout_is_covered(struct fonts *fonts, const char *text)
{
    /* Spares start-up the shaping of every phrase. */
    if (is_all_in_main_face(fonts, text))
        return true;

    struct layout *layout = layout_text(fonts, text, ALIGN_LEFT);
    bool covered = true;

    for (int i = 0; i < layout->count; i++)
        covered &= layout->glyphs[i].index != MISSING_GLYPH;
    free(layout);
    return covered;
}
