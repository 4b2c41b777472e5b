/*
 * Our own pictures, as the build leaves them: an image's memory, packed by LZ4.
 * They are no larger than PNG files, and quick enough to unpack within a frame.
 */
#pragma once

#include "base/error.h"
#include "render/sprites/image.h"

#define BAKED_EXTENSION ".baked"

bool baked_save(const char *path, const struct image *image, struct error *err);

/* Reads only the header. */
bool baked_measure(const char *path, int *width, int *height, struct error *err);
/* The caller frees the image. */
struct image *baked_load(const char *path, struct error *err);
