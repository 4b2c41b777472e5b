#include "render/sprites/warp.h"

#include <stdlib.h>
#include <string.h>

/* Positions are fixed-point, so that every rotation samples the very same points. */
enum { FRACTION_BITS = 16, ONE = 1 << FRACTION_BITS };

/* Pixels sampled together: enough that each step's stores land before the next loads them. */
enum { BATCH = 4 * BLOCK };

/* One of the image's two coordinates, as it changes over the sprite. */
struct axis {
    int64_t origin, across, down;
    int32_t length;
    int32_t offsets[BATCH]; /* of each pixel from the first of its batch */
};

struct sampler {
    const struct image *image;
    struct axis x, y;
    bool repeat;
    int width;

    /* Only when the sprite's rows run along the image's: */
    int32_t *columns;
    uint32_t *rightward;
    struct line {
        int row;
        block *blocks;
    } lines[2];
};

static int64_t fixed(double value)
{
    return llround(value * ONE);
}

static int32_t wrapped(int64_t position, int32_t length)
{
    position %= length;
    return (int32_t)(position < 0 ? position + length : position);
}

/* Positions this far out are all beyond the border, and two of them add without overflow. */
static int32_t limited(int64_t position)
{
    const int32_t limit = INT32_MAX / 2;

    return (int32_t)(position < -limit ? -limit : position > limit ? limit : position);
}

static struct axis axis_create(float origin, float across, float down, int length, struct rect part,
                               int rotation, bool repeat)
{
    struct axis axis = { .across = fixed(across), .down = fixed(down), .length = length * ONE };

    /* From corners to centres, and half a step of the 8-bit weights so that they round. */
    axis.origin = fixed(origin + (across + down - 1) / 2) + ONE / 512;
    axis.origin += part.x * axis.across + part.y * axis.down;
    for (; rotation > 0; rotation -= 90) {
        int64_t old_across = axis.across;

        axis.origin += (part.height - 1) * axis.down;
        axis.across = -axis.down;
        axis.down = old_across;
        part = (struct rect){ .width = part.height, .height = part.width };
    }
    for (int i = 0; i < BATCH; i++)
        axis.offsets[i] = repeat ? wrapped(i * axis.across, axis.length) : limited(i * axis.across);
    return axis;
}

/* Finds the first of the two pixels that each sample lies between, and the second's share. */
INLINE void locate(const struct axis *axis, int x, int y, bool repeat, int32_t *restrict pixels,
                   uint32_t *restrict shares)
{
    int64_t exact = axis->origin + x * axis->across + y * axis->down;
    int32_t length = axis->length;
    int32_t start = repeat ? wrapped(exact, length) : limited(exact);
    int32_t period = repeat ? length : 0;

    for (int i = 0; i < BATCH; i++) {
        int32_t position = start + axis->offsets[i];

        position -= position >= length ? period : 0;
        position = clamp_int(position, -ONE, length);
        pixels[i] = min_int(position, length - 1) >> FRACTION_BITS;
        shares[i] = (uint32_t)(position - pixels[i] * ONE) >> (FRACTION_BITS - 8);
    }
}

/* Mixes each of a block of indexed pixels with the one to its right. */
INLINE void mix_pairs(const uint32_t *pixels, const int32_t *indices, const uint32_t *shares,
                      block *out)
{
    typedef uint64_t pair __attribute__((aligned(4), may_alias));
    typedef uint64_t pairs __attribute__((vector_size(sizeof(block))));
#define PAIR(i) (*(const pair *)(pixels + indices[i]))
    /* In this order, no pixel has to cross from one half of a register to the other. */
    block a = (block)(pairs){ PAIR(0), PAIR(1), PAIR(4), PAIR(5) };
    block b = (block)(pairs){ PAIR(2), PAIR(3), PAIR(6), PAIR(7) };
#undef PAIR
    block left = __builtin_shufflevector(a, b, 0, 2, 8, 10, 4, 6, 12, 14);
    block right = __builtin_shufflevector(a, b, 1, 3, 9, 11, 5, 7, 13, 15);

    block_mix(&left, &right, (const block *)shares);
    *out = left;
}

VECTORISED static void sample_slanted(const struct sampler *sampler, int y, block *row)
{
    const uint32_t *pixels = image_row(sampler->image, 0);
    int stride = sampler->image->stride;

    for (int x = 0; x < sampler->width; x += BATCH) {
        int32_t indices[BATCH], rows[BATCH];
        uint32_t rightward[BATCH], downward[BATCH];

        locate(&sampler->x, x, y, sampler->repeat, indices, rightward);
        locate(&sampler->y, x, y, sampler->repeat, rows, downward);
        for (int i = 0; i < BATCH; i++)
            indices[i] += rows[i] * stride;
        for (int i = 0; i < BATCH && x + i < sampler->width; i += BLOCK) {
            block upper, lower;

            mix_pairs(pixels, indices + i, rightward + i, &upper);
            mix_pairs(pixels + stride, indices + i, rightward + i, &lower);
            block_mix(&upper, &lower, (block *)(downward + i));
            *row++ = upper;
        }
    }
}

/* A row of the image, scaled across. Two neighbouring rows are kept. */
INLINE const block *scaled_line(struct sampler *sampler, int row)
{
    struct line *line = &sampler->lines[row & 1];
    const uint32_t *pixels = image_row(sampler->image, row);
    const int32_t *columns = sampler->columns;
    const uint32_t *rightward = sampler->rightward;
    block *out = line->blocks;

    for (int x = 0, end = line->row == row ? 0 : sampler->width; x < end; x += BLOCK)
        mix_pairs(pixels, columns + x, rightward + x, out++);
    line->row = row;
    return line->blocks;
}

/* Gives what sample_slanted() would, but shares the work across between rows. */
VECTORISED static void sample_level(struct sampler *sampler, int y, block *row)
{
    int32_t rows[BATCH];
    uint32_t downward[BATCH];

    locate(&sampler->y, 0, y, sampler->repeat, rows, downward);

    const block *upper = scaled_line(sampler, rows[0]);
    const block *lower = scaled_line(sampler, rows[0] + 1);
    int count = blocks_for(sampler->width);

    for (int i = 0; i < count; i++) {
        block mixed = upper[i];

        block_mix(&mixed, &lower[i], (block *)downward);
        row[i] = mixed;
    }
}

static void prepare_level(struct sampler *sampler)
{
    size_t length = (size_t)sampler->width + BATCH;

    sampler->columns = allocate(length, sizeof(*sampler->columns));
    sampler->rightward = allocate(length, sizeof(*sampler->rightward));
    for (int i = 0; i < 2; i++)
        sampler->lines[i] = (struct line){ INT32_MIN, allocate(length, sizeof(uint32_t)) };
    for (int x = 0; x < sampler->width; x += BATCH)
        locate(&sampler->x, x, 0, sampler->repeat, sampler->columns + x, sampler->rightward + x);
}

/* Whether `count` samples from `start` on fall exactly on pixels of the image. */
static bool on_pixels(const struct axis *axis, int64_t start, int count)
{
    return start >= 0 && start % ONE < ONE / 256 &&
           start + (count - 1) * (int64_t)ONE < axis->length;
}

static bool make_row(void *context, int y, uint32_t *row)
{
    struct sampler *sampler = context;
    int64_t left = sampler->x.origin + y * sampler->x.down;
    int64_t top = sampler->y.origin + y * sampler->y.down;

    if (sampler->x.across == ONE && sampler->y.across == 0 &&
        on_pixels(&sampler->x, left, sampler->width) && on_pixels(&sampler->y, top, 1))
        memcpy(row, image_row(sampler->image, (int)(top / ONE)) + left / ONE,
               sampler->width * sizeof(*row));
    else if (sampler->columns)
        sample_level(sampler, y, (block *)row);
    else
        sample_slanted(sampler, y, (block *)row);
    return true;
}

struct sprite *warp_sprite(struct image *image, struct warp warp, struct rect part, int rotation)
{
    bool repeat = warp.edge == EDGE_REPEAT;
    bool sideways = rotation % 180;
    struct sampler sampler = {
        .image = image,
        .x = axis_create(warp.origin.x, warp.across.x, warp.down.x, image->width, part, rotation,
                         repeat),
        .y = axis_create(warp.origin.y, warp.across.y, warp.down.y, image->height, part, rotation,
                         repeat),
        .repeat = repeat,
        .width = sideways ? part.height : part.width,
    };

    image_set_border(image, warp.edge);
    if (sampler.x.down == 0 && sampler.y.across == 0)
        prepare_level(&sampler);

    struct sprite *sprite =
        sprite_create(sampler.width, sideways ? part.width : part.height, make_row, &sampler);

    free(sampler.columns);
    free(sampler.rightward);
    free(sampler.lines[0].blocks);
    free(sampler.lines[1].blocks);
    return sprite;
}
