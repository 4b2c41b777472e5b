/* PNG files, through libpng. */
#pragma once

#include "base/error.h"
#include "base/pixels.h"

struct image;

/* What is read may be this long on a side, and this large in all: 68 MB once decoded. */
enum { PNG_MAX_SIDE = 8192, PNG_MAX_PIXELS = 17000000 };

/* The picture's format is PIXELS_XRGB8888. */
bool png_save(const char *path, const struct pixels *picture, struct error *err);

/* Reads only the header. */
bool png_measure(const char *path, int *width, int *height, struct error *err);
/* Takes any kind of PNG. The caller frees the image. */
struct image *png_load(const char *path, struct error *err);
/* Whether it would load. */
bool png_check(const char *path, struct error *err);
