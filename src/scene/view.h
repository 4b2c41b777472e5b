/*
 * How the playfield lies on the panel. "Upright" pixels are those of the
 * picture as the player sees it; "panel" pixels are the hardware's.
 */
#pragma once

#include "base/geometry.h"

enum { FIELD_SHORT_SIDE = 720, FIELD_MAX_LONG_SIDE = 1680 };

struct view {
    int panel_width, panel_height;
    int rotation;     /* of the picture, in degrees clockwise: 0, 90, 180 or 270 */
    struct vec field; /* in units */
    struct rect area; /* the upright pixels that show the field */
    float scale;      /* pixels a unit */
};

/* A panel, and how much of it the picture may use. */
struct mounting {
    int width, height, rotation;
    int margin_percent;  /* kept clear at each edge */
    int lowered_percent; /* kept clear at the top, to bring the picture within reach */
};

/* The playfield that fills that room. */
struct vec view_best_field(struct mounting mounting);

/* Shows any field as large as it fits: centred, or at the bottom when lowered. */
struct view view_create(struct mounting mounting, struct vec field);

/* From 0 to 1 across the panel, to units. The result may lie outside the field. */
struct vec view_to_field(const struct view *view, struct vec on_panel);
/* From units to 0 to 1 across the panel. */
struct vec view_to_panel(const struct view *view, struct vec in_field);

/* From upright pixels to panel pixels. */
struct rect view_turn_rect(const struct view *view, struct rect r);
