#include "support/reference.h"

#include <assert.h>
#include <stdlib.h>

#include "render/resolve.h"

enum { CACHE_BYTES = 16 << 20 };

/* With alpha in the spare byte, which the renderer leaves opaque. */
static const pixman_format_code_t formats[] = {
    [PIXELS_XRGB8888] = PIXMAN_a8r8g8b8, [PIXELS_XBGR8888] = PIXMAN_a8b8g8r8,
    [PIXELS_RGB888] = PIXMAN_r8g8b8,     [PIXELS_BGR888] = PIXMAN_b8g8r8,
    [PIXELS_RGB565] = PIXMAN_r5g6b5,     [PIXELS_BGR565] = PIXMAN_b5g6r5,
};

struct reference {
    struct resolver resolver;
    pixman_image_t *panel;
};

struct reference *reference_create(const char *assets_dir, const struct view *view)
{
    struct reference *reference = allocate(1, sizeof(*reference));
    struct error err;

    reference->resolver = (struct resolver){
        .pictures = pictures_open(assets_dir, &err),
        .fonts = fonts_open(&err),
        .cache = cache_create(CACHE_BYTES),
        .view = *view,
        .window = view->area,
    };
    assert(reference->resolver.pictures && reference->resolver.fonts);
    reference->panel =
        pixman_image_create_bits(PIXMAN_a8r8g8b8, view->panel_width, view->panel_height, NULL, 0);
    return reference;
}

void reference_destroy(struct reference *reference)
{
    pixman_image_unref(reference->panel);
    cache_destroy(reference->resolver.cache);
    fonts_close(reference->resolver.fonts);
    pictures_close(reference->resolver.pictures);
    free(reference);
}

struct resolver *reference_resolver(struct reference *reference)
{
    return &reference->resolver;
}

pixman_image_t *reference_solid(uint32_t pixel)
{
    return pixman_image_create_solid_fill(&(pixman_color_t){
        .alpha = (pixel >> 24) * 0x101,
        .red = (pixel >> 16 & 0xff) * 0x101,
        .green = (pixel >> 8 & 0xff) * 0x101,
        .blue = (pixel & 0xff) * 0x101,
    });
}

static void paint_layer(pixman_image_t *panel, struct layer layer)
{
    const struct sprite *sprite = layer.sprite;
    uint32_t *pixels = sprite ? sprite_unpack(sprite) : NULL;
    pixman_image_t *mask = reference_solid((uint32_t)layer.opacity << 24);
    pixman_image_t *source =
        sprite ? pixman_image_create_bits(PIXMAN_a8r8g8b8, sprite->width, sprite->height, pixels,
                                          4 * sprite->width)
               : reference_solid(layer.fill);

    pixman_image_composite32(PIXMAN_OP_OVER, source, layer.opacity < 255 ? mask : NULL, panel,
                             layer.clip.x - layer.x, layer.clip.y - layer.y, 0, 0, layer.clip.x,
                             layer.clip.y, layer.clip.width, layer.clip.height);
    pixman_image_unref(source);
    pixman_image_unref(mask);
    free(pixels);
}

void reference_paint(struct reference *reference, const struct draw_list *frame,
                     const struct pixels *target)
{
    const struct view *view = &reference->resolver.view;
    struct rect whole = { 0, 0, target->width, target->height };
    pixman_image_t *out = pixman_image_create_bits(formats[target->format], target->width,
                                                   target->height, target->data, target->pitch);
    struct layer layer = { .fill = 0xff000000, .opacity = 255, .clip = whole };

    paint_layer(reference->panel, layer);
    layer.fill = COLOR_INK;
    layer.clip = view_turn_rect(view, view->area);
    paint_layer(reference->panel, layer);
    for (int i = 0; i < frame->count; i++) {
        if (resolve_item(&reference->resolver, frame, i, &layer))
            paint_layer(reference->panel, layer);
    }
    cache_release(reference->resolver.cache);
    pixman_image_composite32(PIXMAN_OP_SRC, reference->panel, NULL, out, 0, 0, 0, 0, 0, 0,
                             whole.width, whole.height);
    pixman_image_unref(out);
}

int reference_pixel_size(enum pixel_format format)
{
    return (int)PIXMAN_FORMAT_BPP(formats[format]) / 8;
}
