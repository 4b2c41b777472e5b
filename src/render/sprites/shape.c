#include "render/sprites/shape.h"

struct shape {
    int width, height;
    float radius, outline_width;
    uint32_t fill, outline; /* premultiplied */
    struct rect part;
};

/* How far inside the edge a pixel's centre lies, given its distances from the nearest two sides. */
static float depth(const struct shape *shape, int from_side, int from_end)
{
    struct vec inset = vec((float)from_side + 0.5f, (float)from_end + 0.5f);

    if (inset.x >= shape->radius || inset.y >= shape->radius)
        return inset.x < inset.y ? inset.x : inset.y;
    return shape->radius - vec_distance(inset, vec(shape->radius, shape->radius));
}

static uint32_t shade(const struct shape *shape, float inside)
{
    const uint32_t mask = 0x00ff00ff;
    const uint32_t half = 0x00800080;
    uint32_t covered = (uint32_t)(clamp(inside + 0.5f, 0, 1) * 256 + 0.5f);
    uint32_t filled = (uint32_t)(clamp(inside - shape->outline_width + 0.5f, 0, 1) * 256 + 0.5f);
    uint32_t edged = covered - filled;
    uint32_t low = (shape->fill & mask) * filled + (shape->outline & mask) * edged + half;
    uint32_t high =
        (shape->fill >> 8 & mask) * filled + (shape->outline >> 8 & mask) * edged + half;

    return (low >> 8 & mask) | (high & ~mask);
}

static int from_nearer_edge(int position, int length)
{
    return min_int(position, length - 1 - position);
}

/*
 * Finds where the shade changes next. From a side to the middle the depth only
 * grows, so the long stretches of one shade can be crossed in doubling strides.
 */
static int stretch_end(const struct shape *shape, int x, int from_end, uint32_t pixel, int limit)
{
    float start = depth(shape, x, from_end);
    bool filled = start > shape->outline_width - 0.5f;

    for (int stride = 1; stride > 0;) {
        float there = x + stride < limit ? depth(shape, x + stride, from_end) : 0;

        /* The same side of the outline, too: a clear fill looks like the outside. */
        if (x + stride < limit && shade(shape, there) == pixel &&
            (there > shape->outline_width - 0.5f) == filled) {
            x += stride;
            stride *= 2;
        } else {
            stride /= 2;
        }
    }
    return x + 1;
}

static void fill_columns(const struct shape *shape, uint32_t *row, int left, int right,
                         uint32_t pixel)
{
    int x = max_int(left - shape->part.x, 0);
    int end = min_int(right - shape->part.x, shape->part.width);

    for (; x + BLOCK <= end; x += BLOCK)
        *(block *)&row[x] = (block){ 0 } + pixel;
    for (; x < end; x++)
        row[x] = pixel;
}

static bool make_row(void *context, int y, uint32_t *row)
{
    const struct shape *shape = context;
    int from_end = from_nearer_edge(shape->part.y + y, shape->height);
    int middle = (shape->width + 1) / 2;

    if (y > 0 && (float)(from_end - 1) > fmaxf(shape->radius, shape->outline_width))
        return false;
    for (int x = 0; x < middle;) {
        uint32_t pixel = shade(shape, depth(shape, x, from_end));
        int end = stretch_end(shape, x, from_end, pixel, middle);

        fill_columns(shape, row, x, end, pixel);
        fill_columns(shape, row, shape->width - end, shape->width - x, pixel);
        x = end;
    }
    return true;
}

struct sprite *shape_sprite(int width, int height, struct shape_style style, struct rect part)
{
    struct shape shape = {
        .width = width,
        .height = height,
        .radius = fminf(style.radius, (float)min_int(width, height) / 2),
        .outline_width = style.outline_width,
        .fill = premultiplied(style.fill),
        .outline = premultiplied(style.outline),
        .part = part,
    };

    return sprite_create(part.width, part.height, make_row, &shape);
}
