/* Turns draw items into layers, making the sprites that are not yet in the cache. */
#pragma once

#include "render/cache.h"
#include "render/fonts.h"
#include "render/layer.h"
#include "render/pictures.h"
#include "scene/draw.h"
#include "scene/view.h"

struct resolver {
    struct pictures *pictures;
    struct fonts *fonts;
    struct cache *cache; /* for this view only */
    struct view view;
    struct rect window; /* the upright pixels wanted: all or part of the view's area */
};

/* False when nothing of the item shows. The layer points into the cache. */
bool resolve_item(const struct resolver *resolver, const struct draw_list *list, int index,
                  struct layer *layer);
