#include "render/pictures/fit.h"

#include <stdlib.h>

#include "render/snap.h"
#include "render/sprites/warp.h"

struct vec fit_size(struct vec size, struct vec room)
{
    return vec_scale(size, fminf(room.x / size.x, room.y / size.y));
}

static struct sprite *scaled(struct image *image, int width, int height)
{
    while (image->width > 2 * width || image->height > 2 * height) {
        struct image *half =
            image_halve(image, image->width > 2 * width, image->height > 2 * height);

        free(image);
        image = half;
    }

    struct warp warp = {
        .across.x = (float)image->width / (float)width,
        .down.y = (float)image->height / (float)height,
        .edge = EDGE_EXTEND,
    };
    struct sprite *sprite = warp_sprite(image, warp, (struct rect){ 0, 0, width, height }, 0);

    free(image);
    return sprite;
}

struct image *fit_image(struct image *image, int width, int height)
{
    struct vec size =
        fit_size(vec((float)image->width, (float)image->height), vec((float)width, (float)height));
    struct sprite *sprite =
        scaled(image, clamp_int(snap(size.x), 1, width), clamp_int(snap(size.y), 1, height));
    uint32_t *pixels = sprite_unpack(sprite);
    struct image *fitted = image_create(width, height);

    for (int y = 0; y < sprite->height; y++)
        memcpy(image_row(fitted, (height - sprite->height) / 2 + y) + (width - sprite->width) / 2,
               pixels + (ptrdiff_t)y * sprite->width, sprite->width * sizeof(*pixels));
    free(pixels);
    free(sprite);
    return fitted;
}
