/* Writes finished pixels to a display's buffer, in its format. */
#pragma once

#include "base/pixels.h"
#include "render/paint/layer.h"

/* Writes `rect` of the panel, which starts at the canvas's first pixel. Spoils the canvas. */
void scanout_write(const struct pixels *target, const struct canvas *canvas, struct rect rect);
/* A hint that these pixels are about to be written. */
void scanout_prefetch(const struct pixels *target, struct rect rect);
