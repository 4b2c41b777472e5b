#include "bench/frames/rivals.h"

#include <err.h>
#include <stdlib.h>

#include "bench/stopwatch.h"
#include "render/backdrop.h"
#include "support/reference.h"

const struct peer *const peers[PEER_COUNT] = { &peer_sdl, &peer_cairo, &peer_pixman };

struct rivals {
    struct reference *reference;
    struct pixels buffers[2];
    struct pixels scenery;
    uint64_t scenery_key;
    int source_count, blit_count;
    struct source sources[1 + MAX_DRAW_ITEMS]; /* the scenery is first */
    struct rect trims[1 + MAX_DRAW_ITEMS];     /* the part of its sprite that each holds */
    struct blit blits[1 + MAX_DRAW_ITEMS];
};

struct pixels buffer_create(int width, int height)
{
    size_t size = (size_t)width * height * 4;
    void *data;

    if (posix_memalign(&data, 4096, size) != 0)
        errx(EXIT_FAILURE, "out of memory");
    return (struct pixels){ memset(data, 1, size), width, height, .pitch = 4 * width };
}

struct rivals *rivals_create(const char *assets_dir, const struct view *view)
{
    struct rivals *rivals = allocate(1, sizeof(*rivals));

    rivals->reference = reference_create(assets_dir, view);
    rivals->scenery = buffer_create(view->panel_width, view->panel_height);
    for (size_t i = 0; i < ARRAY_LEN(rivals->buffers); i++)
        rivals->buffers[i] = buffer_create(view->panel_width, view->panel_height);
    return rivals;
}

void rivals_destroy(struct rivals *rivals)
{
    reference_destroy(rivals->reference);
    free(rivals->scenery.data);
    for (size_t i = 0; i < ARRAY_LEN(rivals->buffers); i++)
        free(rivals->buffers[i].data);
    free(rivals);
}

static void add_scenery(struct rivals *rivals, const struct draw_list *frame)
{
    static struct draw_list scenery;
    const struct pixels *flat = &rivals->scenery;

    if (rivals->scenery_key != backdrop_key(frame)) {
        scenery = *frame;
        scenery.count = scenery.backdrop_count;
        reference_paint(rivals->reference, &scenery, flat);
        rivals->scenery_key = backdrop_key(frame);
    }
    rivals->sources[0] =
        (struct source){ 0, flat->data, flat->width, flat->height, .opaque = true };
    rivals->blits[0] =
        (struct blit){ rivals->sources, .opacity = 255, .to = { 0, 0, flat->width, flat->height } };
    rivals->source_count = rivals->blit_count = 1;
}

/* Without its clear margins, which a peer would only waste time on. */
static struct source trimmed(const struct layer *layer, struct rect *trim)
{
    const struct sprite *sprite = layer->sprite;
    uint32_t *pixels = sprite_unpack(sprite);
    uint32_t common_bits = UINT32_MAX;
    uint32_t *out = pixels;

    *trim = (struct rect){ 0 };
    for (int y = 0; y < sprite->height; y++) {
        const uint32_t *row = pixels + (ptrdiff_t)y * sprite->width;
        int left = 0, right = sprite->width;

        while (left < right && !row[left])
            left++;
        while (left < right && !row[right - 1])
            right--;
        if (left < right)
            *trim = rect_union(*trim, (struct rect){ left, y, right - left, 1 });
    }
    for (int y = trim->y; y < trim->y + trim->height; y++) {
        for (int x = trim->x; x < trim->x + trim->width; x++)
            common_bits &= *out++ = pixels[y * sprite->width + x];
    }
    return (struct source){ layer->key, pixels, trim->width, trim->height,
                            .opaque = common_bits >> 24 == 255 };
}

static void add_layer(struct rivals *rivals, const struct layer *layer)
{
    struct blit blit = { .fill = layer->fill, .opacity = layer->opacity, .to = layer->clip };

    if (layer->sprite) {
        int i = 1;

        while (i < rivals->source_count && rivals->sources[i].key != layer->key)
            i++;
        if (i == rivals->source_count)
            rivals->sources[rivals->source_count++] = trimmed(layer, &rivals->trims[i]);

        struct rect place = rivals->trims[i];

        place.x += layer->x;
        place.y += layer->y;
        blit.source = &rivals->sources[i];
        blit.to = rect_intersect(blit.to, place);
        blit.from_x = blit.to.x - place.x;
        blit.from_y = blit.to.y - place.y;
    }
    if (!rect_is_empty(blit.to))
        rivals->blits[rivals->blit_count++] = blit;
}

static double redraw(const struct rivals *rivals, const struct peer *peer, void *canvas)
{
    double start = thread_time();

    for (int i = 0; i < rivals->blit_count; i++)
        peer->blit(canvas, &rivals->blits[i]);
    if (peer->finish)
        peer->finish(canvas);
    return thread_time() - start;
}

/* One redraw warms the processor's caches. A copy to the other buffer then stands for a flip. */
static double time_peer(struct rivals *rivals, const struct peer *peer)
{
    const struct pixels *scenery = &rivals->scenery;
    void *canvas = peer->open(&rivals->buffers[0]);

    for (int i = 0; i < rivals->source_count; i++)
        rivals->sources[i].handle = peer->load(canvas, &rivals->sources[i]);
    redraw(rivals, peer, canvas);
    memcpy(rivals->buffers[1].data, scenery->data, pixels_size(scenery));

    double cost = redraw(rivals, peer, canvas);

    for (int i = 0; i < rivals->source_count; i++)
        peer->unload(rivals->sources[i].handle);
    peer->close(canvas);
    return cost;
}

VECTORISED static int largest_difference(const struct pixels *a, const struct pixels *b)
{
    const uint8_t *left = a->data, *right = b->data;
    uint8_t largest = 0;

    for (size_t start = 0; start + CACHE_LINE <= pixels_size(a); start += CACHE_LINE) {
        for (size_t i = 0; i < CACHE_LINE; i++) {
            uint8_t x = left[start + i], y = right[start + i];
            uint8_t difference = i % 4 == 3 ? 0 : x > y ? x - y : y - x;

            largest = difference > largest ? difference : largest;
        }
    }
    return largest;
}

static double time_limit(const struct pixels *ours, const struct pixels *before)
{
    size_t lines = pixels_size(ours) / CACHE_LINE;
    char(*from)[CACHE_LINE] = ours->data, (*to)[CACHE_LINE] = before->data;
    uint32_t *changed = allocate(lines, sizeof(*changed));
    size_t count = 0;

    for (size_t i = 0; i < lines; i++) {
        if (memcmp(from[i], to[i], CACHE_LINE) != 0)
            changed[count++] = (uint32_t)i;
    }

    double start = thread_time();

    for (size_t i = 0; i < count; i++)
        memcpy(to[changed[i]], from[changed[i]], CACHE_LINE);

    double cost = thread_time() - start;

    free(changed);
    return cost;
}

struct rival_costs rivals_draw(struct rivals *rivals, const struct draw_list *frame,
                               const struct pixels *ours, const struct pixels *before)
{
    struct rival_costs costs = { .limit = time_limit(ours, before) };
    struct resolver *resolver = reference_resolver(rivals->reference);
    struct layer layer;

    add_scenery(rivals, frame);
    for (int i = frame->backdrop_count; i < frame->count; i++) {
        if (resolve_item(resolver, frame, i, &layer))
            add_layer(rivals, &layer);
    }
    cache_release(resolver->cache);
    for (int i = 0; i < PEER_COUNT; i++) {
        costs.peers[i] = time_peer(rivals, peers[i]);

        int difference = largest_difference(ours, &rivals->buffers[0]);

        if (difference > peers[i]->tolerance)
            errx(EXIT_FAILURE, "%s's picture differs from ours by %d in 255", peers[i]->name,
                 difference);
    }
    for (int i = 1; i < rivals->source_count; i++)
        free(rivals->sources[i].pixels);
    return costs;
}
