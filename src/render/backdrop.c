#include "render/backdrop.h"

#include <sys/mman.h>
#include <unistd.h>

#include "render/hash.h"

/* Scenery is painted in strips, whose sprites fit the processor's cache and reuse one memory. */
enum { STRIPS = 40 };
/* Enough for the small things that scenery repeats. */
enum { SCRATCH_BYTES = 1 << 20, SMALL_BYTES = 32 << 10 };
enum { MAX_PLAIN_FILLS = 2 };

static uint64_t hash_box(uint64_t hash, struct box box)
{
    return hash_floats(hash_floats(hash, box.centre.x, box.centre.y), box.size.x, box.size.y);
}

static uint64_t hash_item(const struct draw_list *list, const struct draw_item *item)
{
    uint64_t hash = hash_box(hash_box(item->kind, item->box), item->clip);

    if (item->kind == DRAW_FILL || item->kind == DRAW_SHAPE) {
        hash = hash_ints(hash, (int)item->shape.fill, (int)item->shape.outline);
        return hash_floats(hash, item->shape.radius, item->shape.outline_width);
    }
    if (item->kind == DRAW_TEXT) {
        struct text_style style = item->text.style;

        hash = hash_ints(hash_text(hash, draw_item_text(list, item)), style.outlined, style.align);
        hash = hash_floats(hash_word(hash, style.fill), style.size, style.max_width);
        return hash_floats(hash, style.fade, 0);
    }

    struct pose pose = item->picture.pose;

    hash = hash_word(hash_text(hash, item->picture.name), pose.mirror);
    return hash_floats(hash_floats(hash, pose.scale, pose.squash), pose.angle, pose.fade);
}

uint64_t backdrop_key(const struct draw_list *list)
{
    uint64_t key = 1;

    for (int i = 0; i < list->backdrop_count; i++)
        key = hash_word(key, hash_item(list, &list->items[i]));
    return key;
}

bool backdrop_is_plain(const struct draw_list *list)
{
    bool plain = list->backdrop_count <= MAX_PLAIN_FILLS;

    for (int i = 0; plain && i < list->backdrop_count; i++)
        plain = list->items[i].kind == DRAW_FILL;
    return plain;
}

static struct layer fill_layer(struct rect rect, color fill)
{
    return (struct layer){ .fill = fill,
                           .x = rect.x,
                           .y = rect.y,
                           .opacity = 255,
                           .clip = rect,
                           .key = hash_word(DRAW_FILL, fill) };
}

void backdrop_ground(const struct view *view, struct layer layers[GROUND_LAYERS])
{
    layers[0] =
        fill_layer((struct rect){ 0, 0, view->panel_width, view->panel_height }, 0xff000000);
    layers[1] = fill_layer(view_turn_rect(view, view->area), COLOR_INK);
}

static bool is_spent(const struct layer *layer, struct rect strip)
{
    const struct sprite *sprite = layer->sprite;

    return sprite && sprite->size > SMALL_BYTES &&
           layer->x + sprite->width <= strip.x + strip.width &&
           layer->y + sprite->height <= strip.y + strip.height && layer->x >= strip.x &&
           layer->y >= strip.y;
}

static void paint_items(struct resolver resolver, const struct draw_list *list,
                        const struct canvas *canvas)
{
    struct rect area = resolver.view.area;
    struct layer layer;

    /* Its own cache, so that what is used once does not push out what is used every frame. */
    resolver.cache = cache_create(SCRATCH_BYTES);
    for (int i = 0; i < list->backdrop_count; i++) {
        for (int strip = 0; strip < STRIPS; strip++) {
            int top = area.height * strip / STRIPS;

            resolver.window = (struct rect){ area.x, area.y + top, area.width,
                                             area.height * (strip + 1) / STRIPS - top };
            if (!resolve_item(&resolver, list, i, &layer))
                continue;
            layer_paint(&layer, canvas, layer.clip);
            if (is_spent(&layer, view_turn_rect(&resolver.view, resolver.window)))
                cache_drop(resolver.cache, layer.key);
        }
        cache_release(resolver.cache);
    }
    cache_destroy(resolver.cache);
}

static void rows_to_cells(uint32_t *pixels, int columns, int rows)
{
    size_t band_pixels = (size_t)columns * CELL * CELL;
    uint32_t *band = allocate(band_pixels, sizeof(*band));

    for (int row = 0; row < rows; row++) {
        memcpy(band, pixels, band_pixels * sizeof(*band));
        for (ptrdiff_t column = 0; column < columns; column++) {
            for (ptrdiff_t y = 0; y < CELL; y++, pixels += CELL)
                memcpy(pixels, band + (y * columns + column) * CELL, CELL * sizeof(*band));
        }
    }
    free(band);
}

size_t backdrop_size(const struct view *view)
{
    size_t cells = (size_t)cells_for(view->panel_width) * cells_for(view->panel_height);

    return sizeof(struct backdrop) + CACHE_LINE + cells * CELL * CELL * sizeof(uint32_t) +
           2 * sizeof(block);
}

static struct backdrop *backdrop_create(const struct view *view)
{
    struct backdrop *backdrop = allocate(1, backdrop_size(view));

    /* Saves thousands of page faults, where the kernel allows it. */
    madvise((char *)backdrop - (uintptr_t)backdrop % getpagesize(), backdrop_size(view),
            MADV_HUGEPAGE);
    backdrop->columns = cells_for(view->panel_width);
    backdrop->pixels = on_cache_line((char *)(backdrop + 1) + sizeof(block));
    return backdrop;
}

const struct backdrop *backdrop_flatten(const struct resolver *resolver,
                                        const struct draw_list *list)
{
    const struct view *view = &resolver->view;
    struct backdrop *backdrop = backdrop_create(view);
    struct canvas canvas = { .pixels = backdrop->pixels, .stride = backdrop->columns * CELL };
    struct layer ground[GROUND_LAYERS];

    backdrop_ground(view, ground);
    for (int i = 0; i < GROUND_LAYERS; i++)
        layer_paint(&ground[i], &canvas, ground[i].clip);
    paint_items(*resolver, list, &canvas);
    rows_to_cells(backdrop->pixels, backdrop->columns, cells_for(view->panel_height));
    return cache_add(resolver->cache, backdrop_key(list), backdrop, backdrop_size(view));
}
