#include "render/text/fonts.h"

#include <fontconfig/fontconfig.h>

#define FAMILY "Quicksand"

enum { GLYPH_CACHE_BYTES = 1 << 20 };

struct fonts {
    FT_Library library;
    FcConfig *config;
    FcPattern *wanted;
    FT_Face main;
    FcFontSet *fallbacks; /* best first; sorted when first needed */
    FT_Face *fallback_faces;
    struct cache *glyphs;
};

static FT_Face open_face(const struct fonts *fonts, const FcPattern *font)
{
    FcChar8 *file;
    int index = 0;
    FT_Face face;

    FcPatternGetInteger(font, FC_INDEX, 0, &index);
    if (FcPatternGetString(font, FC_FILE, 0, &file) != FcResultMatch ||
        FT_New_Face(fonts->library, (const char *)file, index, &face))
        return NULL;
    if (FT_IS_SCALABLE(face) && !FT_HAS_COLOR(face) && !FT_Set_Char_Size(face, 0, FONT_EM, 0, 0))
        return face;
    FT_Done_Face(face);
    return NULL;
}

static FT_Face open_main(struct fonts *fonts)
{
    FcResult result;
    FcChar8 *family;
    FT_Face face = NULL;

    fonts->wanted = FcNameParse((const FcChar8 *)FAMILY ":bold");
    FcConfigSubstitute(fonts->config, fonts->wanted, FcMatchPattern);
    FcDefaultSubstitute(fonts->wanted);

    FcPattern *font = FcFontMatch(fonts->config, fonts->wanted, &result);

    if (!font)
        return NULL;
    if (FcPatternGetString(font, FC_FAMILY, 0, &family) == FcResultMatch &&
        strcmp((const char *)family, FAMILY) == 0)
        face = open_face(fonts, font);
    FcPatternDestroy(font);
    return face;
}

static struct fonts *open_with(FcConfig *config, struct error *err)
{
    struct fonts *fonts = allocate(1, sizeof(*fonts));

    fonts->config = config;
    fonts->glyphs = cache_create(GLYPH_CACHE_BYTES);
    if (fonts->config && !FT_Init_FreeType(&fonts->library))
        fonts->main = open_main(fonts);
    if (fonts->main)
        return fonts;
    error_set(err, "cannot find the font " FAMILY " Bold: install fonts-quicksand");
    fonts_close(fonts);
    return NULL;
}

struct fonts *fonts_open(struct error *err)
{
    return open_with(FcInitLoadConfigAndFonts(), err);
}

struct fonts *fonts_copy(const struct fonts *fonts, struct error *err)
{
    return open_with(FcConfigReference(fonts->config), err);
}

void fonts_close(struct fonts *fonts)
{
    if (!fonts)
        return;
    cache_destroy(fonts->glyphs);
    FT_Done_FreeType(fonts->library); /* and its faces */
    free(fonts->fallback_faces);
    if (fonts->fallbacks)
        FcFontSetDestroy(fonts->fallbacks);
    if (fonts->wanted)
        FcPatternDestroy(fonts->wanted);
    if (fonts->config)
        FcConfigDestroy(fonts->config);
    free(fonts);
}

struct cache *fonts_glyphs(const struct fonts *fonts)
{
    return fonts->glyphs;
}

FT_Face fonts_main(const struct fonts *fonts)
{
    return fonts->main;
}

static bool has_character(const FcPattern *font, uint32_t character)
{
    FcCharSet *characters;

    return FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) == FcResultMatch &&
           FcCharSetHasChar(characters, character);
}

FT_Face fonts_for(struct fonts *fonts, uint32_t character)
{
    FcResult result;

    if (FT_Get_Char_Index(fonts->main, character))
        return fonts->main;
    if (!fonts->fallbacks) {
        fonts->fallbacks = FcFontSort(fonts->config, fonts->wanted, FcTrue, NULL, &result);
        if (!fonts->fallbacks)
            return fonts->main;
        fonts->fallback_faces = allocate(fonts->fallbacks->nfont, sizeof(FT_Face));
    }
    for (int i = 0; i < fonts->fallbacks->nfont; i++) {
        if (!has_character(fonts->fallbacks->fonts[i], character))
            continue;
        if (!fonts->fallback_faces[i])
            fonts->fallback_faces[i] = open_face(fonts, fonts->fallbacks->fonts[i]);
        if (fonts->fallback_faces[i])
            return fonts->fallback_faces[i];
    }
    return fonts->main;
}
