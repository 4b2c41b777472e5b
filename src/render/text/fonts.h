/* Quicksand Bold, and the installed fonts that stand in for characters that it lacks. */
#pragma once

#include <ft2build.h>
#include FT_FREETYPE_H

#include "base/error.h"
#include "render/cache.h"

/* Every face is set to this em, in FreeType's 26.6 pixels; users scale what they get. */
enum { FONT_EM = 1024 * 64 };
#define FONT_LOAD_FLAGS (FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP)

struct fonts;

struct fonts *fonts_open(struct error *err);
/* For another thread. */
struct fonts *fonts_copy(const struct fonts *fonts, struct error *err);
void fonts_close(struct fonts *fonts);

/* Where what is made from these faces is kept. */
struct cache *fonts_glyphs(const struct fonts *fonts);

FT_Face fonts_main(const struct fonts *fonts);
/* The best face that has the character, or else the main one. */
FT_Face fonts_for(struct fonts *fonts, uint32_t character);
