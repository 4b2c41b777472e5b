#include "render/pictures/png.h"

#include <errno.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "render/sprites/image.h"

/* libpng's plain interface can write an unused fourth byte only as alpha. */
static uint8_t *packed_rgb(const struct pixels *picture)
{
    uint8_t *packed = allocate((size_t)picture->width * picture->height, 3);
    uint8_t *out = packed;

    for (int y = 0; y < picture->height; y++) {
        const uint8_t *in = (const uint8_t *)picture->data + (ptrdiff_t)y * picture->pitch;

        for (int x = 0; x < picture->width; x++, in += 4) {
            *out++ = in[2];
            *out++ = in[1];
            *out++ = in[0];
        }
    }
    return packed;
}

bool png_save(const char *path, const struct pixels *picture, struct error *err)
{
    png_image png = {
        .version = PNG_IMAGE_VERSION,
        .width = picture->width,
        .height = picture->height,
        .format = PNG_FORMAT_RGB,
        .flags = PNG_IMAGE_FLAG_FAST,
    };
    /* Not libpng's own fopen(): it deletes the path after a failure, even a device's. */
    FILE *file = fopen(path, "wbe");

    if (!file)
        return error_set(err, "cannot write %s: %s", path, strerror(errno));

    uint8_t *packed = packed_rgb(picture);
    bool written = png_image_write_to_stdio(&png, file, false, packed, 0, NULL);
    const char *cause = ferror(file) ? strerror(errno) : png.message;

    free(packed);
    if (fclose(file) != 0)
        return error_set(err, "cannot write %s: %s", path, strerror(errno));
    return written || error_set(err, "cannot write %s: %s", path, cause);
}

static bool begin_reading(png_image *png, const char *path, struct error *err)
{
    struct stat status;

    *png = (png_image){ .version = PNG_IMAGE_VERSION };
    /* Opening a pipe would wait for ever. */
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode))
        return error_set(err, "cannot read %s: it is not a file", path);
    if (!png_image_begin_read_from_file(png, path))
        return error_set(err, "cannot read %s: %s", path, png->message);
    if (png->width <= PNG_MAX_SIDE && png->height <= PNG_MAX_SIDE &&
        png->width * png->height <= PNG_MAX_PIXELS)
        return true;
    png_image_free(png);
    return error_set(
        err,
        "cannot read %s: it is %ux%u, and may be at most %d pixels a side and %d million in all",
        path, png->width, png->height, PNG_MAX_SIDE, PNG_MAX_PIXELS / 1000000);
}

bool png_measure(const char *path, int *width, int *height, struct error *err)
{
    png_image png;

    if (!begin_reading(&png, path, err))
        return false;
    *width = (int)png.width;
    *height = (int)png.height;
    png_image_free(&png);
    return true;
}

struct image *png_load(const char *path, struct error *err)
{
    png_image png;

    if (!begin_reading(&png, path, err))
        return NULL;

    struct image *image = image_create((int)png.width, (int)png.height);

    png.format = PNG_FORMAT_BGRA;
    png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    if (!png_image_finish_read(&png, NULL, image_row(image, 0), image->stride * 4, NULL)) {
        error_set(err, "cannot read %s: %s", path, png.message);
        free(image);
        return NULL;
    }
    image_premultiply(image);
    return image;
}

bool png_check(const char *path, struct error *err)
{
    struct image *image = png_load(path, err);
    bool whole = image;

    free(image);
    return whole;
}
