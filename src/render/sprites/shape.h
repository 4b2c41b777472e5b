/* Makes the sprite of a rounded box with an outline, antialiased. */
#pragma once

#include "render/sprites/sprite.h"
#include "scene/draw.h"

/* Makes `part` of a box of this size. The style is in pixels. */
struct sprite *shape_sprite(int width, int height, struct shape_style style, struct rect part);
