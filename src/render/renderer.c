#include "render/renderer.h"

#include <assert.h>
#include <malloc.h>
#include <stdlib.h>

#include "render/helper.h"
#include "render/paint/bands.h"
#include "render/text/layout.h"

/* A backdrop takes four of these bytes, and so does the next one while it waits its turn. */
enum { CACHE_BYTES_A_PIXEL = 12, MIN_CACHE_BYTES = 16 << 20 };

/* A change of scenery repaints every buffer, which is work enough for those frames. */
enum { FRAMES_BEFORE_FREEING = 4 };

struct renderer {
    struct resolver resolver;
    struct helper *helper;
    struct grid *grid;
    const struct backdrop *backdrop; /* in the cache; NULL when the scenery is plain */
    uint64_t scenery_key, last_scenery_key;
    uint64_t asked_scenery_key; /* the last given to the helper */
    int frames_to_freeing;      /* of the last scenery's backdrop */
    int layer_count;
    struct layer layers[MAX_LAYERS];
};

struct renderer *renderer_create(const char *assets_dir, struct error *err)
{
    struct renderer *renderer = allocate(1, sizeof(*renderer));

    /* This thread frees what the helper makes: with a heap each, both would hold it all. */
    mallopt(M_ARENA_MAX, 1);
    renderer->resolver.pictures = pictures_open(assets_dir, err);
    if (renderer->resolver.pictures)
        renderer->resolver.fonts = fonts_open(err);
    if (renderer->resolver.fonts)
        renderer->helper = helper_start(renderer->resolver.pictures, renderer->resolver.fonts, err);
    if (renderer->helper)
        return renderer;
    renderer_destroy(renderer);
    return NULL;
}

static void forget_view(struct renderer *renderer)
{
    cache_destroy(renderer->resolver.cache);
    grid_destroy(renderer->grid);
    renderer->backdrop = NULL;
    renderer->layer_count = 0;
}

void renderer_destroy(struct renderer *renderer)
{
    if (!renderer)
        return;
    helper_stop(renderer->helper);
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
    mallopt(M_MMAP_THRESHOLD, cache_budget / 60);
    mallopt(M_TRIM_THRESHOLD, cache_budget / 12);
}

static void start_view(struct renderer *renderer, const struct view *view)
{
    int budget =
        max_int(view->panel_width * view->panel_height * CACHE_BYTES_A_PIXEL, MIN_CACHE_BYTES);

    forget_view(renderer);
    helper_reset(renderer->helper, view);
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
    helper_await_all(renderer->helper);
    /* Our own pictures never change, so all that is made of them stays good. */
    if (!*theme_dir && !pictures_have_theme(renderer->resolver.pictures))
        return;
    pictures_set_theme(renderer->resolver.pictures, theme_dir);
    if (renderer->grid)
        start_view(renderer, &renderer->resolver.view);
}

bool renderer_can_draw(struct renderer *renderer, const char *utf8)
{
    return layout_is_covered(renderer->resolver.fonts, utf8);
}

/* Unless the helper is busy with a backdrop, which may be this one. */
static void ask_for_backdrop(struct renderer *renderer, const struct draw_list *frame, uint64_t key)
{
    struct cache *cache = renderer->resolver.cache;
    bool flattening = helper_is_flattening(renderer->helper);

    helper_collect(renderer->helper, cache);
    if (flattening)
        return;
    cache_reserve(cache, 0);
    if (cache_find(cache, key) || backdrop_is_plain(frame))
        return;
    /* The pictures that it is made of need room too. */
    cache_reserve(cache, backdrop_size(&renderer->resolver.view) * 3 / 2);
    helper_flatten(renderer->helper, frame);
    renderer->asked_scenery_key = key;
}

static const struct backdrop *await_backdrop(struct renderer *renderer,
                                             const struct draw_list *frame, uint64_t key)
{
    const struct resolver *resolver = &renderer->resolver;
    const struct backdrop *backdrop = cache_find(resolver->cache, key);

    if (!backdrop && key == renderer->asked_scenery_key) {
        helper_await_scenery(renderer->helper);
        helper_collect(renderer->helper, resolver->cache);
        backdrop = cache_find(resolver->cache, key);
    }
    if (backdrop)
        return backdrop;
    /* The helper is on a wrong guess, which may be a slide that takes seconds. */
    return backdrop_flatten(resolver, frame);
}

int renderer_expect(struct renderer *renderer, const struct draw_list *frame, enum odds odds)
{
    int lacking = 0;

    ask_for_backdrop(renderer, frame, backdrop_key(frame));
    for (int i = frame->backdrop_count; i < frame->count; i++) {
        const struct draw_item *item = &frame->items[i];
        const char *text = text_if_any(frame, item);
        struct lack lack = resolve_lack(&renderer->resolver, item, text);

        if (lack.dear || (lack.key && odds == ODDS_CERTAIN)) {
            helper_make(renderer->helper, lack.key, item, text);
            lacking++;
        }
    }
    return lacking;
}

bool renderer_shows_scenery(const struct renderer *renderer, const struct draw_list *frame)
{
    return backdrop_key(frame) == renderer->scenery_key;
}

void renderer_settle(struct renderer *renderer)
{
    helper_await_all(renderer->helper);
}

static void follow_scenery(struct renderer *renderer, uint64_t key)
{
    if (key != renderer->scenery_key) {
        renderer->last_scenery_key = renderer->scenery_key;
        renderer->scenery_key = key;
        renderer->frames_to_freeing = FRAMES_BEFORE_FREEING;
    } else if (count_down(&renderer->frames_to_freeing)) {
        cache_drop(renderer->resolver.cache, renderer->last_scenery_key);
    }
}

bool renderer_prepare(struct renderer *renderer, const struct draw_list *frame)
{
    uint64_t key = backdrop_key(frame);
    bool plain = backdrop_is_plain(frame);
    int count = plain ? GROUND_LAYERS : 0;

    assert(renderer->grid);
    follow_scenery(renderer, key);
    /* Scenery that nobody foresaw is at least flattened while the sprites are made. */
    ask_for_backdrop(renderer, frame, key);
    if (plain)
        backdrop_ground(&renderer->resolver.view, renderer->layers);
    for (int i = plain ? 0 : frame->backdrop_count; i < frame->count; i++)
        count += resolve_item(&renderer->resolver, frame, i, &renderer->layers[count]);
    renderer->backdrop = plain ? NULL : await_backdrop(renderer, frame, key);
    cache_release(renderer->resolver.cache);
    renderer->layer_count = count;
    return grid_update(renderer->grid, key, renderer->layers, count);
}

static void paint(const struct renderer *renderer, const struct pixels *target, int age,
                  struct damage_rects *damage)
{
    struct composition frame = { renderer->backdrop, renderer->layers, renderer->layer_count,
                                 renderer->grid };

    assert(renderer->backdrop || renderer->layer_count > 0);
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
