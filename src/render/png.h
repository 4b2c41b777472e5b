/* PNG files, through libpng. */
#pragma once

#include "base/error.h"
#include "base/pixels.h"

/* The picture's format is PIXELS_XRGB8888. */
bool png_save(const char *path, const struct pixels *picture, struct error *err);
