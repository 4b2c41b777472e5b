/*
 * Turns draw lists into pixels at the panel's own resolution, repainting only
 * what differs from what the target buffer last held, and never reading it.
 */
#pragma once

#include "base/error.h"
#include "base/pixels.h"
#include "scene/draw.h"
#include "scene/view.h"

struct renderer;

/* Fails when the font or the pictures are missing. */
struct renderer *renderer_create(const char *assets_dir, struct error *err);
void renderer_destroy(struct renderer *renderer);

/*
 * THEME/pictures/SHEET/SYMBOL.png then stands in for our picture of that name,
 * fitted into its size. "" is no theme. Each call reads the theme's files afresh.
 * Prepare a frame before painting again.
 */
void renderer_set_theme(struct renderer *renderer, const char *theme_dir);

/* Whether the installed fonts have every character of the text. */
bool renderer_can_draw(struct renderer *renderer, const char *utf8);

/* Cheap when the view is the same as before. Prepare a frame before painting in a new one. */
void renderer_set_view(struct renderer *renderer, const struct view *view);

/* Takes the next frame. False when it looks the same as the last one painted. */
bool renderer_prepare(struct renderer *renderer, const struct draw_list *frame);

/* Whether the frame's scenery is that of the one prepared. */
bool renderer_shows_scenery(const struct renderer *renderer, const struct draw_list *frame);

/* A likely frame is worth its scenery, text and decoding; a certain one, its exact poses too. */
enum odds { ODDS_LIKELY, ODDS_CERTAIN };

/*
 * Gets ready for a frame on another thread, and returns how many of its items need
 * that. It changes no pixel. The pictures' names must last until
 * renderer_set_theme() next returns.
 */
int renderer_expect(struct renderer *renderer, const struct draw_list *frame, enum odds odds);
/* Waits until that work is done. */
void renderer_settle(struct renderer *renderer);

/* Paints the prepared frame into a buffer of the view's panel size. */
void renderer_paint(struct renderer *renderer, const struct pixels *target,
                    struct damage_rects *damage);

/* Paints the prepared frame whole, for a screenshot. Buffer ages are unaffected. */
void renderer_snapshot(struct renderer *renderer, const struct pixels *target);
