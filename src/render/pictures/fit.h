/* Fits a theme's picture into a given size, keeping its proportions. */
#pragma once

#include "render/sprites/image.h"

/* The largest size of the same proportions that `room` holds. */
struct vec fit_size(struct vec size, struct vec room);

/* Frees the image, and returns one of this size with it in the middle. */
struct image *fit_image(struct image *image, int width, int height);
