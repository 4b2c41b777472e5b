/* Makes the sprite of a whole string, in the house style. */
#pragma once

#include "render/sprites/sprite.h"
#include "render/text/fonts.h"
#include "scene/draw.h"

/* Rounds a size in pixels down to one of the few that are made, at most 3% apart. */
float text_rounded_size(float em);

/* The style is in pixels. Nothing is made further than `limit` from the anchor. */
struct sprite *text_sprite(struct fonts *fonts, const char *text, struct text_style style,
                           int limit, int rotation);
