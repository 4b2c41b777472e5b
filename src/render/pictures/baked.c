#include "render/pictures/baked.h"

#include <errno.h>
#include <lz4hc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

/* The packed bytes follow. A worn card may change either part, so each has a checksum. */
struct header {
    int32_t width, height;
    int32_t packed_size;
    uint32_t packed_checksum;
    uint32_t checksum;
};

static uint32_t checksum(const void *bytes, size_t size)
{
    return (uint32_t)crc32_z(0, bytes, size);
}

static uint32_t header_checksum(const struct header *header)
{
    return checksum(header, offsetof(struct header, checksum));
}

static int storage_size(const struct image *image)
{
    return (int)(image_size(image) - sizeof(*image));
}

bool baked_save(const char *path, const struct image *image, struct error *err)
{
    FILE *file = fopen(path, "wbe");

    if (!file)
        return error_set(err, "cannot write %s: %s", path, strerror(errno));

    int room = LZ4_compressBound(storage_size(image));
    char *packed = allocate(room, 1);
    struct header header = { .width = image->width, .height = image->height };

    header.packed_size = LZ4_compress_HC((const char *)image->storage, packed, storage_size(image),
                                         room, LZ4HC_CLEVEL_DEFAULT);
    header.packed_checksum = checksum(packed, header.packed_size);
    header.checksum = header_checksum(&header);

    bool written =
        fwrite(&header, sizeof(header), 1, file) && fwrite(packed, header.packed_size, 1, file);

    free(packed);
    return (fclose(file) == 0 && written) ||
           error_set(err, "cannot write %s: %s", path, strerror(errno));
}

static void blame_damage(const char *path, struct error *err)
{
    error_set(err, "cannot read %s: it is damaged; install Mousehole again", path);
}

static FILE *open_past_header(const char *path, struct header *header, struct error *err)
{
    FILE *file = fopen(path, "rbe");

    if (!file) {
        error_set(err, "cannot read %s: %s", path, strerror(errno));
        return NULL;
    }
    if (fread(header, sizeof(*header), 1, file) && header->checksum == header_checksum(header))
        return file;
    fclose(file);
    blame_damage(path, err);
    return NULL;
}

bool baked_measure(const char *path, int *width, int *height, struct error *err)
{
    struct header header;
    FILE *file = open_past_header(path, &header, err);

    if (!file)
        return false;
    fclose(file);
    *width = header.width;
    *height = header.height;
    return true;
}

struct image *baked_load(const char *path, struct error *err)
{
    struct header header;
    FILE *file = open_past_header(path, &header, err);

    if (!file)
        return NULL;

    struct image *image = image_create(header.width, header.height);
    char *packed = allocate(header.packed_size, 1);
    bool whole = fread(packed, header.packed_size, 1, file) &&
                 checksum(packed, header.packed_size) == header.packed_checksum &&
                 LZ4_decompress_safe(packed, (char *)image->storage, header.packed_size,
                                     storage_size(image)) == storage_size(image);

    free(packed);
    fclose(file);
    if (whole)
        return image;
    free(image);
    blame_damage(path, err);
    return NULL;
}
