/* Turns draw items into layers, making the sprites that are not yet in the cache. */
#pragma once

#include "render/cache.h"
#include "render/paint/layer.h"
#include "render/pictures/pictures.h"
#include "render/text/fonts.h"
#include "scene/draw.h"
#include "scene/view.h"

struct resolver {
    struct pictures *pictures;
    struct fonts *fonts;
    struct cache *cache; /* for this view only */
    struct view view;
    struct rect window; /* the upright pixels wanted: all or part of the view's area */
    bool ahead;         /* of the frame that will want it */
};

/* False when nothing of the item shows. The layer points into the cache. */
bool resolve_alone(const struct resolver *resolver, const struct draw_item *item, const char *text,
                   struct layer *layer);

/* What an item needs that is not in the cache. */
struct lack {
    uint64_t key; /* 0 for nothing */
    bool dear;    /* text to set or a picture to decode, not just a pose or a shape */
};

/* Makes nothing. */
struct lack resolve_lack(const struct resolver *resolver, const struct draw_item *item,
                         const char *text);

static inline const char *text_if_any(const struct draw_list *list, const struct draw_item *item)
{
    return item->kind == DRAW_TEXT ? draw_item_text(list, item) : "";
}

static inline bool resolve_item(const struct resolver *resolver, const struct draw_list *list,
                                int index, struct layer *layer)
{
    return resolve_alone(resolver, &list->items[index], text_if_any(list, &list->items[index]),
                         layer);
}
