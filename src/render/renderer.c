#include "render/renderer.h"

#include <assert.h>
#include <malloc.h>
#include <stdlib.h>

#include "render/bands.h"
#include "render/layout.h"
#include "render/png.h"

/* Sprites may take as much memory as a screen and a quarter, and at least this. */
enum { CACHE_BYTES_A_PIXEL = 5, MIN_CACHE_BYTES = 6 << 20 };

struct renderer {
    struct resolver resolver;
    struct grid *grid;
    struct backdrop *backdrop;
    struct backdrop *previous_backdrop; /* a change of screen often comes back to it */
    int layer_count;
    struct layer layers[MAX_DRAW_ITEMS];
};

struct renderer *renderer_create(const char *assets_dir, struct error *err)
{
    struct renderer *renderer = allocate(1, sizeof(*renderer));

    renderer->resolver.pictures = pictures_open(assets_dir, err);
    if (renderer->resolver.pictures)
        renderer->resolver.fonts = fonts_open(err);
    if (renderer->resolver.fonts)
        return renderer;
    renderer_destroy(renderer);
    return NULL;
}

static void forget_view(struct renderer *renderer)
{
    cache_destroy(renderer->resolver.cache);
    grid_destroy(renderer->grid);
    free(renderer->backdrop);
    free(renderer->previous_backdrop);
    renderer->backdrop = renderer->previous_backdrop = NULL;
    renderer->layer_count = 0;
}

void renderer_destroy(struct renderer *renderer)
{
    if (!renderer)
        return;
    forget_view(renderer);
    fonts_close(renderer->resolver.fonts);
    pictures_close(renderer->resolver.pictures);
    free(renderer);
}

static bool shows_the_same(const struct view *a, const struct view *b)
{
    return a->panel_width == b->panel_width && a->panel_height == b->panel_height &&
           a->rotation == b->rotation && a->scale == b->scale &&
           memcmp(&a->area, &b->area, sizeof(a->area)) == 0;
}

/*
 * Left to itself, malloc soon keeps even screen-sized blocks in its heap, and
 * the holes that they leave stay resident: 4 MiB more at 1080p.
 */
static void return_big_blocks_at_once(int cache_budget)
{
    mallopt(M_MMAP_THRESHOLD, cache_budget / 40);
    mallopt(M_TRIM_THRESHOLD, cache_budget / 5);
}

static void start_view(struct renderer *renderer, const struct view *view)
{
    int budget =
        max_int(view->panel_width * view->panel_height * CACHE_BYTES_A_PIXEL, MIN_CACHE_BYTES);

    forget_view(renderer);
    return_big_blocks_at_once(budget);
    renderer->resolver.view = *view;
    renderer->resolver.window = view->area;
    renderer->resolver.cache = cache_create(budget);
    renderer->grid = grid_create(view->panel_width, view->panel_height);
}

void renderer_set_view(struct renderer *renderer, const struct view *view)
{
    if (!renderer->grid || !shows_the_same(view, &renderer->resolver.view))
        start_view(renderer, view);
}

void renderer_set_theme(struct renderer *renderer, const char *theme_dir)
{
    pictures_set_theme(renderer->resolver.pictures, theme_dir ? theme_dir : "");
    if (renderer->grid)
        start_view(renderer, &renderer->resolver.view);
}

bool picture_file_check(const char *path, struct error *err)
{
    struct image *image = png_load(path, err);
    bool whole = image;

    free(image);
    return whole;
}

bool renderer_can_draw(struct renderer *renderer, const char *utf8)
{
    struct layout *layout = layout_text(renderer->resolver.fonts, utf8, ALIGN_LEFT);
    bool covered = true;

    for (int i = 0; i < layout->count; i++)
        covered &= layout->glyphs[i].index != MISSING_GLYPH;
    free(layout);
    return covered;
}

static void choose_backdrop(struct renderer *renderer, const struct draw_list *frame)
{
    uint64_t key = backdrop_key(frame);
    struct backdrop *other = renderer->previous_backdrop;

    if (renderer->backdrop && renderer->backdrop->key == key)
        return;
    if (!other)
        other = backdrop_create(&renderer->resolver.view);
    if (other->key != key)
        backdrop_flatten(other, &renderer->resolver, frame);
    renderer->previous_backdrop = renderer->backdrop;
    renderer->backdrop = other;
}

bool renderer_prepare(struct renderer *renderer, const struct draw_list *frame)
{
    int count = 0;

    assert(renderer->grid);
    choose_backdrop(renderer, frame);
    for (int i = frame->backdrop_count; i < frame->count; i++)
        count += resolve_item(&renderer->resolver, frame, i, &renderer->layers[count]);
    cache_release(renderer->resolver.cache);
    renderer->layer_count = count;
    return grid_update(renderer->grid, renderer->backdrop->key, renderer->layers, count);
}

static void paint(const struct renderer *renderer, const struct pixels *target, int age,
                  struct damage_rects *damage)
{
    struct composition frame = { renderer->backdrop, renderer->layers, renderer->layer_count,
                                 renderer->grid };

    assert(renderer->backdrop);
    assert(target->width == renderer->resolver.view.panel_width);
    assert(target->height == renderer->resolver.view.panel_height);
    bands_paint(&frame, target, grid_stale_bits(age), damage);
}

void renderer_paint(struct renderer *renderer, const struct pixels *target,
                    struct damage_rects *damage)
{
    grid_commit(renderer->grid);
    paint(renderer, target, target->age, damage);
}

void renderer_snapshot(struct renderer *renderer, const struct pixels *target)
{
    struct damage_rects unused;

    paint(renderer, target, 0, &unused);
}
