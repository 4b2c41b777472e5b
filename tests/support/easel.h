/*
 * A renderer with a few made-up pictures, for tests that look at pixels.
 *
 *   test/quarters  40x20 units: red, green above; blue, white below
 *   test/ball      80 units: an opaque, speckled disc
 *   test/mist      60x40 units: translucent noise with clear holes
 *   test/flat      30 units: all gold
 *   test/stripes   64 units: black and white columns, one pixel wide
 *   test/waves     20 units: a grey that rises and falls once each way
 */
#pragma once

#include "render/renderer.h"

#define RED 0xffff0000u
#define GREEN 0xff00ff00u
#define BLUE 0xff0000ffu
#define BLACK 0xff000000u

struct easel {
    struct renderer *renderer;
    struct view view;
    struct pixels panel;
    struct draw_list list;
};

/* A temporary assets folder, removed at exit. */
const char *easel_assets(void);

/* Starts with an empty list. */
struct easel *easel_create(struct view view);
/* The whole panel shows the field, at `scale` pixels a unit. */
struct easel *easel_of_size(int width, int height, float scale);
void easel_destroy(struct easel *easel);

/* Paints the list on the panel, and empties it. */
void easel_paint(struct easel *easel);
uint32_t easel_pixel(const struct easel *easel, int x, int y);
/* The bounds of everything that is not the colour of the top left pixel. */
struct rect easel_marks(const struct easel *easel);
int easel_count(const struct easel *easel, uint32_t pixel);
uint64_t easel_hash(const struct easel *easel);
