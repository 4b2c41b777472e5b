#include "render/pictures/pictures.h"

#include <errno.h>
#include <limits.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/log.h"
#include "render/hash.h"
#include "render/pictures/baked.h"
#include "render/pictures/fit.h"
#include "render/pictures/png.h"
#include "scene/view.h"

/* The screens that the two sets of pictures are rendered for. */
enum { SMALL_LINES = 1080, LARGE_LINES = 2160 };

struct pictures {
    char dir[PATH_MAX];
    char theme_dir[PATH_MAX];
    pthread_mutex_t lock;
    struct cache *catalogue; /* never trimmed: there are only so many names */
};

struct pictures *pictures_open(const char *assets_dir, struct error *err)
{
    struct pictures *pictures = allocate(1, sizeof(*pictures));

    snprintf(pictures->dir, sizeof(pictures->dir), "%s/baked", assets_dir);
    if (access(pictures->dir, X_OK) != 0) {
        error_set(err, "cannot open the pictures in %s: %s", pictures->dir, strerror(errno));
        free(pictures);
        return NULL;
    }
    pthread_mutex_init(&pictures->lock, NULL);
    pictures_set_theme(pictures, "");
    return pictures;
}

void pictures_close(struct pictures *pictures)
{
    if (!pictures)
        return;
    cache_destroy(pictures->catalogue);
    free(pictures);
}

void pictures_set_theme(struct pictures *pictures, const char *theme_dir)
{
    copy_text(pictures->theme_dir, sizeof(pictures->theme_dir), theme_dir);
    cache_destroy(pictures->catalogue);
    pictures->catalogue = cache_create(SIZE_MAX);
}

bool pictures_have_theme(const struct pictures *pictures)
{
    return *pictures->theme_dir;
}

static struct picture *catalogue(struct pictures *pictures, uint64_t key, bool themed,
                                 const char *set, const char *name)
{
    const char *dir = themed ? pictures->theme_dir : pictures->dir;
    const char *extension = themed ? ".png" : BAKED_EXTENSION;
    size_t path_size = strlen(dir) + strlen(set) + strlen(name) + strlen(extension) + sizeof("//");
    struct picture *picture = allocate(1, sizeof(*picture) + path_size);

    snprintf(picture->path, path_size, "%s/%s/%s%s", dir, set, name, extension);
    picture->key = key;
    picture->themed = themed;
    return cache_add(pictures->catalogue, key, picture, sizeof(*picture) + path_size);
}

static void measure(struct picture *picture, const char *name)
{
    struct error err;

    picture->missing = !(picture->themed ? png_measure : baked_measure)(
        picture->path, &picture->width, &picture->height, &err);
    if (picture->missing)
        log_warning("missing picture %s: %s", name, err.message);
}

static bool is_absent(const char *path)
{
    return access(path, F_OK) != 0 && errno == ENOENT;
}

static struct picture *find_in_theme(struct pictures *pictures, const char *name)
{
    uint64_t key = hash_text(0, name);
    struct picture *picture = cache_find(pictures->catalogue, key);

    if (!pictures_have_theme(pictures))
        return NULL;
    if (!picture) {
        picture = catalogue(pictures, key, true, "pictures", name);
        /* Cameras and some editors write the extension in capitals. */
        if (is_absent(picture->path))
            memcpy(strrchr(picture->path, '.'), ".PNG", sizeof(".PNG"));
        picture->missing = is_absent(picture->path);
        if (!picture->missing)
            measure(picture, name);
    }
    return picture->missing ? NULL : picture;
}

struct picture *pictures_find(struct pictures *pictures, const char *name, float view_scale)
{
    /* A field of whole units can put the scale of a 1080-line screen a hair over. */
    int lines = view_scale * FIELD_SHORT_SIDE < SMALL_LINES + 4 ? SMALL_LINES : LARGE_LINES;
    uint64_t key = hash_text(lines, name);

    pthread_mutex_lock(&pictures->lock);

    struct picture *picture = cache_find(pictures->catalogue, key);

    if (!picture) {
        picture = catalogue(pictures, key, false, lines == SMALL_LINES ? "1080" : "2160", name);
        picture->density = (float)lines / FIELD_SHORT_SIDE;
        picture->stand_in = find_in_theme(pictures, name);
        measure(picture, name);
    }
    pthread_mutex_unlock(&pictures->lock);
    return picture->missing ? NULL : picture;
}

struct picture *pictures_find_unfitted(struct pictures *pictures, const char *name,
                                       float view_scale)
{
    pthread_mutex_lock(&pictures->lock);

    struct picture *picture = find_in_theme(pictures, name);

    pthread_mutex_unlock(&pictures->lock);
    return picture ? picture : pictures_find(pictures, name, view_scale);
}

static struct image *decode(struct picture *picture)
{
    struct error err;

    if (!picture || picture->missing)
        return NULL;

    struct image *image = (picture->themed ? png_load : baked_load)(picture->path, &err);

    if (!image && !atomic_exchange(&picture->missing, true))
        log_warning("damaged picture: %s", err.message);
    return image;
}

static struct image *load(struct picture *picture)
{
    struct image *image = decode(picture->stand_in);

    return image ? fit_image(image, picture->width, picture->height) : decode(picture);
}

uint64_t picture_image_key(const struct picture *picture, int halvings_across, int halvings_down)
{
    return hash_ints(picture->key, halvings_across, halvings_down);
}

struct image *picture_image(struct picture *picture, int halvings_across, int halvings_down,
                            struct cache *cache)
{
    uint64_t key = picture_image_key(picture, halvings_across, halvings_down);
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
    cache_drop(cache, picture_image_key(picture, 0, 0));
}
