/*
 * A thread that does the dear work: decoding pictures, setting text and
 * flattening scenery. It makes exactly what the caller would have made, so how
 * far it has got changes what a frame costs and never how it looks.
 */
#pragma once

#include "render/resolve.h"

struct helper;

/* Shares the pictures, and copies the fonts. */
struct helper *helper_start(struct pictures *pictures, const struct fonts *fonts,
                            struct error *err);
/* Accepts NULL. */
void helper_stop(struct helper *helper);

/* Drops all that is asked for or made, and from then on works for this view. */
void helper_reset(struct helper *helper, const struct view *view);

/* Asks for an item, unless the work that `key` names is in hand or there is too much else. */
void helper_make(struct helper *helper, uint64_t key, const struct draw_item *item,
                 const char *text);

/* Asks for a list's backdrop. There is room for one, so this waits while it is flattening. */
void helper_flatten(struct helper *helper, const struct draw_list *list);
bool helper_is_flattening(struct helper *helper);

/* Waits for any scenery that is asked for, or for everything. */
void helper_await_scenery(struct helper *helper);
void helper_await_all(struct helper *helper);

/* Moves all that is finished into the cache. */
void helper_collect(struct helper *helper, struct cache *cache);
