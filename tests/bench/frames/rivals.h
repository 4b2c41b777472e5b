/* Times the peers, and the limit, on a frame that we have just drawn. */
#pragma once

#include "bench/frames/peer.h"
#include "scene/view.h"

enum { PEER_COUNT = 3 };

extern const struct peer *const peers[PEER_COUNT];

/* In microseconds. */
struct rival_costs {
    double peers[PEER_COUNT];
    double limit; /* copying just the cache lines that changed, from a finished picture */
};

struct rivals;

struct rivals *rivals_create(const char *assets_dir, const struct view *view);
void rivals_destroy(struct rivals *rivals);

/*
 * `before` is what our buffer held until we painted `ours` over it, and is spoilt.
 * Ends the program if a peer's picture is not the same as ours.
 */
struct rival_costs rivals_draw(struct rivals *rivals, const struct draw_list *frame,
                               const struct pixels *ours, const struct pixels *before);

/* XRGB8888, resident, and starting on a page as a screen's does. The caller frees its data. */
struct pixels buffer_create(int width, int height);
