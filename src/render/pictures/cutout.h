/* The geometry of pictures: how large each comes out, and where its pixels come from. */
#pragma once

#include "render/pictures/pictures.h"
#include "render/sprites/warp.h"
#include "scene/draw.h"

/* A picture, laid out in upright pixels. */
struct cutout {
    int width, height;
    struct vec zoom; /* pixels for each of the picture's own */
    float angle;
    bool mirror, tiled;
};

/* Rounds the pose, so that few sprites serve an animation. The cutout may come out empty. */
struct cutout cutout_posed(const struct picture *picture, struct pose pose, float view_scale);
struct cutout cutout_stretched(const struct picture *picture, struct vec pixels);
struct cutout cutout_fitted(const struct picture *picture, struct vec pixels);
struct cutout cutout_tiled(const struct picture *picture, struct vec pixels, float scale);

uint64_t cutout_key(const struct cutout *cutout, const struct picture *picture);
/* Of the decoded pixels that it is made from. */
uint64_t cutout_image_key(const struct cutout *cutout, const struct picture *picture);

/* Makes `part` of the cutout for the panel. NULL when the picture cannot be read. */
struct sprite *cutout_sprite(const struct cutout *cutout, struct picture *picture, struct rect part,
                             int rotation, struct cache *cache);
