#include "render/paint/scanout.h"

#include <string.h>

static int bytes_per_pixel(enum pixel_format format)
{
    static const int sizes[] = {
        [PIXELS_XRGB8888] = 4, [PIXELS_XBGR8888] = 4, [PIXELS_RGB888] = 3,
        [PIXELS_BGR888] = 3,   [PIXELS_RGB565] = 2,   [PIXELS_BGR565] = 2,
    };

    return sizes[format];
}

INLINE void swap_red_and_blue(block *row, int count)
{
    for (int i = 0; i < count; i++)
        row[i] = (row[i] & 0xff00ff00) | (row[i] >> 16 & 0xff) | (row[i] & 0xff) << 16;
}

INLINE void pack_to_16_bits(block *row, int count)
{
    typedef uint16_t narrow __attribute__((vector_size(2 * BLOCK), aligned(2), may_alias));

    for (int i = 0; i < count; i++) {
        block wide = (row[i] >> 8 & 0xf800) | (row[i] >> 5 & 0x07e0) | (row[i] >> 3 & 0x001f);

        ((narrow *)row)[i] = __builtin_convertvector(wide, narrow);
    }
}

INLINE void pack_to_24_bits(uint32_t *row, int width)
{
    for (ptrdiff_t x = 1; x < width; x++)
        memmove((char *)row + 3 * x, &row[x], sizeof(*row));
}

/* Rows are converted in place, so that the slow buffer sees only long, ascending writes. */
VECTORISED static void write_rows(const struct pixels *target, const struct canvas *canvas,
                                  struct rect rect)
{
    enum pixel_format format = target->format;
    bool swapped = format == PIXELS_XBGR8888 || format == PIXELS_BGR888 || format == PIXELS_BGR565;
    ptrdiff_t size = bytes_per_pixel(format);
    ptrdiff_t pitch = target->pitch;
    char *out = (char *)target->data + rect.y * pitch + rect.x * size;
    uint32_t *row = canvas->pixels;

    for (int y = 0; y < rect.height; y++, out += pitch, row += canvas->stride) {
        if (swapped)
            swap_red_and_blue((block *)row, blocks_for(rect.width));
        if (size == 2)
            pack_to_16_bits((block *)row, blocks_for(rect.width));
        else if (size == 3)
            pack_to_24_bits(row, rect.width);
        memcpy(out, row, rect.width * size);
    }
}

void scanout_prefetch(const struct pixels *target, struct rect rect)
{
    ptrdiff_t size = bytes_per_pixel(target->format);
    char *row = (char *)target->data + (ptrdiff_t)rect.y * target->pitch + rect.x * size;

    for (int y = 0; y < rect.height; y++, row += target->pitch) {
        for (ptrdiff_t x = 0; x < rect.width * size; x += CACHE_LINE)
            __builtin_prefetch(row + x, 1, 2);
    }
}

void scanout_write(const struct pixels *target, const struct canvas *canvas, struct rect rect)
{
    write_rows(target, canvas, rect);
}
