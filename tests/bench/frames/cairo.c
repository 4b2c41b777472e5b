#include <cairo.h>

#include "bench/frames/peer.h"

static cairo_surface_t *surface_of(void *pixels, int width, int height)
{
    return cairo_image_surface_create_for_data(pixels, CAIRO_FORMAT_ARGB32, width, height,
                                               4 * width);
}

static void *open_canvas(const struct pixels *target)
{
    cairo_surface_t *surface = surface_of(target->data, target->width, target->height);
    cairo_t *cairo = cairo_create(surface);

    cairo_surface_destroy(surface);
    return cairo;
}

static void close_canvas(void *cairo)
{
    cairo_destroy(cairo);
}

static void *load(void *cairo, const struct source *source)
{
    (void)cairo;
    return surface_of(source->pixels, source->width, source->height);
}

static void unload(void *surface)
{
    cairo_surface_destroy(surface);
}

static void blit(void *cairo, const struct blit *blit)
{
    struct rect to = blit->to;

    if (blit->source)
        cairo_set_source_surface(cairo, blit->source->handle, to.x - blit->from_x,
                                 to.y - blit->from_y);
    else
        cairo_set_source_rgba(cairo, straight_channel(blit->fill, 16) / 255.0,
                              straight_channel(blit->fill, 8) / 255.0,
                              straight_channel(blit->fill, 0) / 255.0, (blit->fill >> 24) / 255.0);
    cairo_set_operator(cairo, blit_is_opaque(blit) ? CAIRO_OPERATOR_SOURCE : CAIRO_OPERATOR_OVER);
    cairo_rectangle(cairo, to.x, to.y, to.width, to.height);
    if (blit->opacity == 255) {
        cairo_fill(cairo);
        return;
    }
    cairo_clip(cairo);
    cairo_paint_with_alpha(cairo, blit->opacity / 255.0);
    cairo_reset_clip(cairo);
}

const struct peer peer_cairo = { "Cairo", 2, open_canvas, close_canvas, load, unload, blit, NULL };
