#include "render/sprites/sprite.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* In blocks. Anything shorter is cheaper to treat like its neighbours than to branch for. */
enum { MIN_GAP = 2, MIN_OPAQUE = 4, MIN_FLAT = 8 };

enum trait { CLEAR = 1, OPAQUE = 2, SAME_AS_LAST = 4 };

struct builder {
    struct sprite *sprite;
    int row_blocks;
    block *row; /* with a block before it, for its first to be compared with */
    uint8_t *traits;
    block *blocks;
    struct run *runs;
    uint32_t block_count, run_count;
    struct sprite_row *rows;
    struct coverage *strips;
};

VECTORISED static void find_traits(const block *row, int count, uint8_t *traits)
{
    for (int i = 0; i < count; i++) {
        block see_through = ~row[i] >> 24;
        block difference = row[i] ^ row[i - 1];

        traits[i] =
            (uint8_t)(block_is_zero(&row[i]) * CLEAR | block_is_zero(&see_through) * OPAQUE |
                      block_is_zero(&difference) * SAME_AS_LAST);
    }
}

/* The traits end with a zero. */
static int count_with(const uint8_t *traits, enum trait trait)
{
    int count = 0;

    while (traits[count] & trait)
        count++;
    return count;
}

static void add_run(struct builder *builder, int start, int end, bool opaque, bool varied)
{
    int count = varied ? end - start : 1;

    if (end <= start)
        return;
    builder->runs[builder->run_count++] =
        (struct run){ start, end, opaque, varied, builder->block_count };
    memcpy(builder->blocks + builder->block_count, builder->row + start, count * sizeof(block));
    builder->block_count += count;
}

/* Splits a stretch around its long repeats. */
static void add_stretch(struct builder *builder, int start, int end, bool opaque)
{
    for (int at = start; at < end;) {
        int flat_end = min_int(end, at + 1 + count_with(builder->traits + at + 1, SAME_AS_LAST));

        if (flat_end - at >= MIN_FLAT) {
            add_run(builder, start, at, opaque, true);
            add_run(builder, at, flat_end, opaque, false);
            start = flat_end;
        }
        at = flat_end;
    }
    add_run(builder, start, end, opaque, true);
}

static struct coverage add_row(struct builder *builder)
{
    const uint8_t *traits = builder->traits;
    int left = count_with(traits, CLEAR);
    int right = builder->row_blocks;
    int start = left;
    struct coverage reach = { .left = UINT16_MAX };

    if (left == right)
        return reach;
    while (traits[right - 1] & CLEAR)
        right--;
    for (int at = left; at < right;) {
        bool opaque = traits[at] & OPAQUE;
        int length = count_with(traits + at, opaque ? OPAQUE : CLEAR);

        if (length >= (opaque ? MIN_OPAQUE : MIN_GAP)) {
            add_stretch(builder, start, at, false);
            if (opaque)
                add_stretch(builder, at, at + length, true);
            start = at + length;
        }
        if (opaque && length * BLOCK > reach.solid_right - reach.solid_left) {
            reach.solid_left = at * BLOCK;
            reach.solid_right = (at + length) * BLOCK;
        }
        at += max_int(length, 1);
    }
    add_stretch(builder, start, right, false);

    const uint32_t *pixels = (const uint32_t *)builder->row;

    for (reach.left = left * BLOCK; !pixels[reach.left];)
        reach.left++;
    for (reach.right = right * BLOCK; !pixels[reach.right - 1];)
        reach.right--;
    return reach;
}

static struct coverage joined(struct coverage a, struct coverage b)
{
    return (struct coverage){ min_int(a.left, b.left), max_int(a.right, b.right),
                              max_int(a.solid_left, b.solid_left),
                              min_int(a.solid_right, b.solid_right) };
}

/* Turns the reach of each row into that of the strip below it, doubling the depth each pass. */
static void join_strips(struct coverage *strips, int count)
{
    const struct coverage nothing = { .left = UINT16_MAX };

    for (int i = 0; i < CELL - 1; i++)
        strips[i] = nothing;
    for (int depth = 1; depth < CELL; depth *= 2) {
        for (int i = 0; i < count; i++)
            strips[i] = joined(strips[i], i + depth < count ? strips[i + depth] : nothing);
    }
}

/* Unlike allocate(), leaves untouched, and so not resident, whatever goes unused. */
static void *reserve(size_t size)
{
    void *memory = malloc(size);

    return memory ? memory : allocate(1, size);
}

static size_t tables_size(int height, size_t runs)
{
    return runs * sizeof(struct run) + height * sizeof(struct sprite_row) +
           (height + CELL - 1) * sizeof(struct coverage);
}

/* Room for the worst case, so that blocks are written straight to where they stay. */
static struct builder builder_create(int width, int height)
{
    int row_blocks = blocks_for(width);
    size_t most = (size_t)row_blocks * height;
    struct sprite *sprite =
        reserve(sizeof(*sprite) + CACHE_LINE + most * sizeof(block) + tables_size(height, most));

    *sprite = (struct sprite){ .width = width, .height = height };
    return (struct builder){
        .sprite = sprite,
        .row_blocks = row_blocks,
        .row = (block *)allocate(1 + row_blocks, sizeof(block)) + 1,
        .traits = allocate(row_blocks + 1, 1),
        .blocks = on_cache_line(sprite + 1),
        .runs = reserve(most * sizeof(struct run)),
        .rows = allocate(height, sizeof(struct sprite_row)),
        .strips = allocate(height + CELL - 1, sizeof(struct coverage)),
    };
}

static void *append(char **end, const void *data, size_t size)
{
    void *start = memcpy(*end, data, size);

    *end += size;
    return start;
}

static struct sprite *builder_finish(struct builder *builder)
{
    int height = builder->sprite->height;
    size_t strip_count = height + CELL - 1;
    size_t offset = (char *)builder->blocks - (char *)builder->sprite;
    size_t tables = offset + builder->block_count * sizeof(block);
    size_t size = tables + tables_size(height, builder->run_count);
    struct sprite *sprite = realloc(builder->sprite, size);

    if (!sprite)
        sprite = builder->sprite;

    char *end = (char *)sprite + tables;

    join_strips(builder->strips, (int)strip_count);
    sprite->size = size;
    sprite->blocks = (block *)((char *)sprite + offset);
    sprite->runs = append(&end, builder->runs, builder->run_count * sizeof(struct run));
    sprite->rows = append(&end, builder->rows, height * sizeof(struct sprite_row));
    sprite->strips = append(&end, builder->strips, strip_count * sizeof(struct coverage));
    sprite->strips += CELL - 1;
    free(builder->strips);
    free(builder->rows);
    free(builder->runs);
    free(builder->traits);
    free(builder->row - 1);
    return sprite;
}

struct sprite *sprite_create(int width, int height, row_maker *make_row, void *context)
{
    assert(width > 0 && width < UINT16_MAX - BLOCK && height > 0);

    struct builder builder = builder_create(width, height);
    struct sprite_row *rows = builder.rows;
    struct coverage *reaches = builder.strips + CELL - 1;
    uint32_t *pixels = (uint32_t *)builder.row;

    for (int y = 0; y < height; y++) {
        if (!make_row(context, y, pixels)) {
            rows[y] = rows[y - 1];
            reaches[y] = reaches[y - 1];
            continue;
        }
        memset(pixels + width, 0, (builder.row_blocks * BLOCK - width) * sizeof(*pixels));
        find_traits(builder.row, builder.row_blocks, builder.traits);
        rows[y].first_run = builder.run_count;
        reaches[y] = add_row(&builder);
        rows[y].end_run = builder.run_count;
    }
    return builder_finish(&builder);
}

uint32_t *sprite_unpack(const struct sprite *sprite)
{
    uint32_t *pixels = allocate((size_t)sprite->width * sprite->height, sizeof(*pixels));

    for (int y = 0; y < sprite->height; y++) {
        for (uint32_t i = sprite->rows[y].first_run; i < sprite->rows[y].end_run; i++) {
            struct run run = sprite->runs[i];

            for (int x = run.start * BLOCK; x < min_int(run.end * BLOCK, sprite->width); x++)
                pixels[y * sprite->width + x] =
                    sprite->blocks[run.data + run.varied * (x / BLOCK - run.start)][x % BLOCK];
        }
    }
    return pixels;
}
