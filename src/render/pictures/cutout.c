#include "render/pictures/cutout.h"

#include "render/hash.h"
#include "render/pictures/fit.h"
#include "render/snap.h"

/* One step of a pose moves the picture's edge by about a unit; small pictures step finer. */
enum { MIN_STEPS = 16 };

/* Bilinear sampling stays smooth down to here, and is sharper than halving first. */
#define MIN_ZOOM 0.42f
#define MIN_SQUASH (-0.9f)

static struct vec picture_size(const struct picture *picture)
{
    return vec((float)picture->width, (float)picture->height);
}

static struct pose rounded(struct pose pose, float reach)
{
    pose.scale = snap_to(pose.scale, max_int(snap(reach), MIN_STEPS));

    int steps = max_int(snap(reach * pose.scale), MIN_STEPS);
    int turn_steps = 4 * steps;
    int step = snap(pose.angle == 0 ? 0 : fmodf(pose.angle / TURN, 1) * (float)turn_steps);

    pose.squash = snap_to(pose.squash > MIN_SQUASH ? pose.squash : MIN_SQUASH, steps);
    pose.angle = (float)((step + turn_steps) % turn_steps) * TURN / (float)turn_steps;
    return pose;
}

struct cutout cutout_posed(const struct picture *picture, struct pose pose, float view_scale)
{
    struct vec own = picture_size(picture);

    pose = rounded(pose, (float)max_int(picture->width, picture->height) / picture->density / 2);

    float zoom = pose.scale * view_scale / picture->density;
    struct vec size = vec(own.x * zoom * (1 + pose.squash), own.y * zoom / (1 + pose.squash));
    struct cutout cutout = cutout_stretched(picture, size);

    cutout.mirror = pose.mirror;
    cutout.angle = pose.angle;
    if (pose.angle != 0 && cutout.width > 0 && cutout.height > 0) {
        struct vec axis = vec_polar(pose.angle, 1);

        /* Growing by even numbers keeps the centre where it was. */
        size = vec((float)cutout.width, (float)cutout.height);
        cutout.width += 2 * snap_up((size.x * (fabsf(axis.x) - 1) + size.y * fabsf(axis.y)) / 2);
        cutout.height += 2 * snap_up((size.y * (fabsf(axis.x) - 1) + size.x * fabsf(axis.y)) / 2);
    }
    return cutout;
}

struct cutout cutout_stretched(const struct picture *picture, struct vec pixels)
{
    struct cutout cutout = { .width = snap_up(pixels.x), .height = snap_up(pixels.y) };

    cutout.zoom = vec((float)cutout.width / (float)picture->width,
                      (float)cutout.height / (float)picture->height);
    return cutout;
}

struct cutout cutout_fitted(const struct picture *picture, struct vec pixels)
{
    return cutout_stretched(picture, fit_size(picture_size(picture), pixels));
}

struct cutout cutout_tiled(const struct picture *picture, struct vec pixels, float scale)
{
    struct cutout cutout = cutout_stretched(picture, pixels);
    float zoom = scale / picture->density;

    if (!(zoom * (float)max_int(picture->width, picture->height) >= 1))
        return (struct cutout){ 0 };
    cutout.zoom = vec(zoom, zoom);
    cutout.tiled = true;
    return cutout;
}

uint64_t cutout_key(const struct cutout *cutout, const struct picture *picture)
{
    uint64_t key = hash_floats(picture->key, cutout->zoom.x, cutout->zoom.y);

    key = hash_ints(key, cutout->width, cutout->height);
    return hash_floats(key, cutout->angle, (float)(cutout->mirror + 2 * cutout->tiled));
}

static int halvings(float zoom)
{
    int count = 0;

    while (ldexpf(zoom, count) < MIN_ZOOM)
        count++;
    return count;
}

uint64_t cutout_image_key(const struct cutout *cutout, const struct picture *picture)
{
    return picture_image_key(picture, halvings(cutout->zoom.x), halvings(cutout->zoom.y));
}

struct sprite *cutout_sprite(const struct cutout *cutout, struct picture *picture, struct rect part,
                             int rotation, struct cache *cache)
{
    struct image *image =
        picture_image(picture, halvings(cutout->zoom.x), halvings(cutout->zoom.y), cache);

    if (!image)
        return NULL;

    struct vec size = vec((float)image->width, (float)image->height);
    struct vec own = picture_size(picture);
    struct vec axis = vec_polar(cutout->angle, 1);
    struct vec step = vec(size.x / own.x / cutout->zoom.x * (cutout->mirror ? -1.f : 1.f),
                          size.y / own.y / cutout->zoom.y);
    struct warp warp = {
        .across = { axis.x * step.x, -axis.y * step.y },
        .down = { axis.y * step.x, axis.x * step.y },
        .edge = EDGE_REPEAT,
    };

    if (!cutout->tiled) {
        struct vec diagonal = vec_add(vec_scale(warp.across, (float)cutout->width),
                                      vec_scale(warp.down, (float)cutout->height));

        warp.origin = vec_scale(vec_sub(size, diagonal), 0.5f);
        warp.edge = cutout->angle == 0 ? EDGE_EXTEND : EDGE_CLEAR;
    }
    return warp_sprite(image, warp, part, rotation);
}
