/* The plain way to paint a frame: every layer in turn, through pixman, over the whole panel. */
#pragma once

#include <pixman.h>

#include "base/pixels.h"
#include "scene/draw.h"
#include "scene/view.h"

struct reference;

struct reference *reference_create(const char *assets_dir, const struct view *view);
void reference_destroy(struct reference *reference);

/* The target's pitch must be a multiple of 4. */
void reference_paint(struct reference *reference, const struct draw_list *frame,
                     const struct pixels *target);

/* For painters that want its layers. */
struct resolver *reference_resolver(struct reference *reference);
/* An endless image of one premultiplied colour. */
pixman_image_t *reference_solid(uint32_t pixel);

/* The bytes of a pixel. */
int reference_pixel_size(enum pixel_format format);
