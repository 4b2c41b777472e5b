#include "render/pictures.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/log.h"
#include "render/hash.h"
#include "render/png.h"
#include "scene/view.h"

/* The screens that the two sets of pictures are rendered for. */
enum { SMALL_LINES = 1080, LARGE_LINES = 2160 };
enum { CATALOGUE_BYTES = 1 << 20 };

struct pictures {
    char dir[PATH_MAX];
    struct cache *catalogue;
};

struct pictures *pictures_open(const char *assets_dir, struct error *err)
{
    struct pictures *pictures = allocate(1, sizeof(*pictures));

    snprintf(pictures->dir, sizeof(pictures->dir), "%s/pictures", assets_dir);
    if (access(pictures->dir, X_OK) != 0) {
        error_set(err, "cannot open the pictures in %s: %s", pictures->dir, strerror(errno));
        free(pictures);
        return NULL;
    }
    pictures->catalogue = cache_create(CATALOGUE_BYTES);
    return pictures;
}

void pictures_close(struct pictures *pictures)
{
    if (!pictures)
        return;
    cache_destroy(pictures->catalogue);
    free(pictures);
}

static struct picture *catalogue(struct pictures *pictures, const char *name, int lines,
                                 uint64_t key)
{
    size_t path_size = strlen(pictures->dir) + strlen(name) + sizeof("/0000/.png");
    struct picture *picture = allocate(1, sizeof(*picture) + path_size);
    struct error err;

    snprintf(picture->path, path_size, "%s/%d/%s.png", pictures->dir, lines, name);
    picture->key = key;
    picture->density = (float)lines / FIELD_SHORT_SIDE;
    picture->missing = !png_measure(picture->path, &picture->width, &picture->height, &err);
    if (picture->missing)
        log_warning("missing picture %s: %s", name, err.message);
    cache_release(pictures->catalogue);
    return cache_add(pictures->catalogue, key, picture, sizeof(*picture) + path_size);
}

struct picture *pictures_find(struct pictures *pictures, const char *name, float view_scale)
{
    /* A field of whole units can put the scale of a 1080-line screen a hair over. */
    int lines = view_scale * FIELD_SHORT_SIDE < SMALL_LINES + 4 ? SMALL_LINES : LARGE_LINES;
    uint64_t key = hash_text(lines, name);
    struct picture *picture = cache_find(pictures->catalogue, key);

    if (!picture)
        picture = catalogue(pictures, name, lines, key);
    return picture->missing ? NULL : picture;
}

static struct image *load(struct picture *picture)
{
    struct error err;
    struct image *image = png_load(picture->path, &err);

    if (!image) {
        log_warning("damaged picture: %s", err.message);
        picture->missing = true;
    }
    return image;
}

struct image *picture_image(struct picture *picture, int halvings_across, int halvings_down,
                            struct cache *cache)
{
    uint64_t key = hash_ints(picture->key, halvings_across, halvings_down);
    struct image *image = cache_find(cache, key);
    bool across = halvings_across > 0;
    bool down = halvings_down > 0;

    if (image) {
        /* It is being posed, and decoding costs many poses. */
        cache_favour(cache, key);
        return image;
    }
    if (across || down) {
        image = picture_image(picture, halvings_across - across, halvings_down - down, cache);
        image = image ? image_halve(image, across, down) : NULL;
    } else {
        image = load(picture);
    }
    return image ? cache_add(cache, key, image, image_size(image)) : NULL;
}

void picture_unload(const struct picture *picture, struct cache *cache)
{
    cache_drop(cache, hash_ints(picture->key, 0, 0));
}
