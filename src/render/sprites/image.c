#include "render/sprites/image.h"

#include <string.h>

#include "render/block.h"

size_t image_size(const struct image *image)
{
    return sizeof(*image) + sizeof(uint32_t) * image->stride * (image->height + 2);
}

struct image *image_create(int width, int height)
{
    struct image header = { width, height, blocks_for(width) * BLOCK + 2 };
    struct image *image = allocate(1, image_size(&header));

    *image = header;
    return image;
}

void image_set_border(struct image *image, enum edge edge)
{
    bool repeat = edge == EDGE_REPEAT;
    uint32_t kept = edge == EDGE_CLEAR ? 0 : UINT32_MAX;
    int right = image->width - 1;
    int bottom = image->height - 1;

    for (int y = 0; y <= bottom; y++) {
        uint32_t *row = image_row(image, y);

        row[-1] = row[repeat ? right : 0] & kept;
        row[right + 1] = row[repeat ? 0 : right] & kept;
    }
    for (int x = -1; x <= right + 1; x++) {
        image_row(image, -1)[x] = image_row(image, repeat ? bottom : 0)[x] & kept;
        image_row(image, bottom + 1)[x] = image_row(image, repeat ? 0 : bottom)[x] & kept;
    }
}

void image_premultiply(struct image *image)
{
    for (int y = 0; y < image->height; y++) {
        block *row = (block *)image_row(image, y);

        for (int i = 0; i < blocks_for(image->width); i++)
            block_premultiply(&row[i]);
    }
}

static uint32_t average(uint32_t a, uint32_t b, uint32_t c, uint32_t d)
{
    const uint32_t mask = 0x00ff00ff;
    const uint32_t half = 0x00020002;
    uint32_t low = (a & mask) + (b & mask) + (c & mask) + (d & mask) + half;
    uint32_t high = (a >> 8 & mask) + (b >> 8 & mask) + (c >> 8 & mask) + (d >> 8 & mask) + half;

    return (low >> 2 & mask) | (high >> 2 & mask) << 8;
}

struct image *image_halve(struct image *image, bool across, bool down)
{
    struct image *half =
        image_create((image->width + across) >> across, (image->height + down) >> down);

    image_set_border(image, EDGE_EXTEND);
    for (int y = 0; y < half->height; y++) {
        const uint32_t *upper = image_row(image, y << down);
        const uint32_t *lower = image_row(image, (y << down) + down);
        uint32_t *out = image_row(half, y);

        for (int x = 0; x < half->width; x++) {
            int left = x << across;

            out[x] = average(upper[left], upper[left + across], lower[left], lower[left + across]);
        }
    }
    return half;
}
