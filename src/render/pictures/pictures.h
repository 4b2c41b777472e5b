/* Finds pictures by name and loads them, for any thread. One that cannot be had is logged once. */
#pragma once

#include "base/error.h"
#include "render/cache.h"
#include "render/sprites/image.h"

struct pictures;

struct picture {
    uint64_t key;
    int width, height; /* in pixels */
    float density;     /* pixels a unit */
    bool themed;       /* a theme's PNG file, and not one of our baked ones */
    _Atomic bool missing;
    struct picture *stand_in; /* the theme's, or NULL */
    char path[];
};

struct pictures *pictures_open(const char *assets_dir, struct error *err);
void pictures_close(struct pictures *pictures);

/* Forgets every picture found so far, so none may be in use. "" is no theme. */
void pictures_set_theme(struct pictures *pictures, const char *theme_dir);
bool pictures_have_theme(const struct pictures *pictures);

/* Our version that suits a view's scale, or NULL. Its pixels are the theme's, if that has any. */
struct picture *pictures_find(struct pictures *pictures, const char *name, float view_scale);
/* The theme's picture at its own size, or else ours. */
struct picture *pictures_find_unfitted(struct pictures *pictures, const char *name,
                                       float view_scale);

/* Its pixels, halved so many times each way, kept in `cache`. NULL if the file is damaged. */
struct image *picture_image(struct picture *picture, int halvings_across, int halvings_down,
                            struct cache *cache);
/* What those pixels are kept under. */
uint64_t picture_image_key(const struct picture *picture, int halvings_across, int halvings_down);
/* Frees its full-sized pixels. */
void picture_unload(const struct picture *picture, struct cache *cache);
