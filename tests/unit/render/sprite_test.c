#include <stdlib.h>

#include "base/rng.h"
#include "render/sprites/shape.h"
#include "support/test.h"

struct plain {
    int width;
    uint32_t *pixels;
};

static bool copy_row(void *context, int y, uint32_t *row)
{
    const struct plain *plain = context;

    memcpy(row, plain->pixels + y * plain->width, plain->width * sizeof(*row));
    return true;
}

/* Stretches of clear, opaque and translucent pixels, each flat or speckled. */
static void fill_with_stretches(uint32_t *pixels, int count, struct rng *rng)
{
    while (count > 0) {
        int length = min_int(count, 1 + rng_below(rng, rng_chance(rng, 0.5f) ? 20 : 150));
        uint32_t alpha = (uint32_t[]){ 0, 0x80, 0xff }[rng_below(rng, 3)];
        bool speckled = rng_chance(rng, 0.5f);
        uint32_t shade = rng_next(rng);

        for (count -= length; length > 0; length--)
            *pixels++ = alpha ? alpha << 24 | ((speckled ? rng_next(rng) : shade) & 0x7f7f7f) : 0;
    }
}

TEST(runs_hold_every_pixel)
{
    struct rng rng = rng_seed(1);

    for (int round = 0; round < 300; round++) {
        int width = 1 + rng_below(&rng, 400);
        int height = 1 + rng_below(&rng, 20);
        struct plain plain = { width, allocate(width * height, sizeof(uint32_t)) };

        fill_with_stretches(plain.pixels, width * height, &rng);

        struct sprite *sprite = sprite_create(width, height, copy_row, &plain);
        uint32_t *unpacked = sprite_unpack(sprite);

        assert_memory_equal(unpacked, plain.pixels, sizeof(uint32_t) * width * height);
        free(unpacked);
        free(sprite);
        free(plain.pixels);
    }
}

TEST(a_big_panel_takes_under_a_hundredth_of_its_pixels)
{
    struct shape_style style = { COLOR_CREAM, 40, COLOR_INK, 6 };
    struct sprite *sprite = shape_sprite(1600, 900, style, (struct rect){ 0, 0, 1600, 900 });

    assert_true(sprite->size < 1600 * 900 * 4 / 100);
    free(sprite);
}
