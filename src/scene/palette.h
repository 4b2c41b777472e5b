/* A theme's colours in place of ours. Pictures keep their own. */
#pragma once

#include "scene/draw.h"

enum { MAX_PALETTE_SWAPS = 24 };

/* All zero changes nothing. */
struct palette {
    int count;
    struct {
        color ours, theirs;
    } swaps[MAX_PALETTE_SWAPS];
};

void palette_swap(struct palette *palette, color ours, color theirs);
/* Keeps the opacity. */
color palette_color(const struct palette *palette, color ours);
/* Recolours every shape and text in the list, from item `first` on. */
void palette_apply(const struct palette *palette, struct draw_list *list, int first);

/* WCAG's ratio, from 1 to 21. */
float color_contrast(color a, color b);

#define READABLE_CONTRAST 4.5f
