#include <pixman.h>

#include "bench/frames/peer.h"
#include "support/reference.h"

static void *open_canvas(const struct pixels *target)
{
    return pixman_image_create_bits(PIXMAN_a8r8g8b8, target->width, target->height, target->data,
                                    target->pitch);
}

static void *load(void *canvas, const struct source *source)
{
    (void)canvas;
    return pixman_image_create_bits(PIXMAN_a8r8g8b8, source->width, source->height, source->pixels,
                                    4 * source->width);
}

static void release(void *image)
{
    pixman_image_unref(image);
}

static void blit(void *canvas, const struct blit *blit)
{
    pixman_image_t *source = blit->source ? blit->source->handle : reference_solid(blit->fill);
    pixman_image_t *mask =
        blit->opacity < 255 ? reference_solid((uint32_t)blit->opacity << 24) : NULL;

    pixman_image_composite32(blit_is_opaque(blit) ? PIXMAN_OP_SRC : PIXMAN_OP_OVER, source, mask,
                             canvas, blit->from_x, blit->from_y, 0, 0, blit->to.x, blit->to.y,
                             blit->to.width, blit->to.height);
    if (mask)
        release(mask);
    if (!blit->source)
        release(source);
}

const struct peer peer_pixman = { "pixman", 0, open_canvas, release, load, release, blit, NULL };
