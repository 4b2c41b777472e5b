#include "scene/palette.h"

enum { RGB = 0xffffff };

static int find_swap(const struct palette *palette, color ours)
{
    int i = 0;

    while (i < palette->count && palette->swaps[i].ours != (ours & RGB))
        i++;
    return i;
}

void palette_swap(struct palette *palette, color ours, color theirs)
{
    int i = find_swap(palette, ours);

    if (i == MAX_PALETTE_SWAPS)
        return;
    palette->swaps[i].ours = ours & RGB;
    palette->swaps[i].theirs = theirs & RGB;
    palette->count = max_int(palette->count, i + 1);
}

color palette_color(const struct palette *palette, color ours)
{
    int i = find_swap(palette, ours);

    return i < palette->count ? (ours & ~(color)RGB) | palette->swaps[i].theirs : ours;
}

void palette_apply(const struct palette *palette, struct draw_list *list, int first)
{
    if (palette->count == 0)
        return;
    for (struct draw_item *item = list->items + first; item < list->items + list->count; item++) {
        if (item->kind == DRAW_TEXT) {
            item->text.style.fill = palette_color(palette, item->text.style.fill);
        } else if (item->kind == DRAW_FILL || item->kind == DRAW_SHAPE) {
            item->shape.fill = palette_color(palette, item->shape.fill);
            item->shape.outline = palette_color(palette, item->shape.outline);
        }
    }
}

static float linear(color channel)
{
    float level = (float)(channel & 0xff) / 255;

    return level <= 0.04045f ? level / 12.92f : powf((level + 0.055f) / 1.055f, 2.4f);
}

static float luminance(color rgb)
{
    return 0.2126f * linear(rgb >> 16) + 0.7152f * linear(rgb >> 8) + 0.0722f * linear(rgb);
}

float color_contrast(color a, color b)
{
    float ratio = (luminance(a) + 0.05f) / (luminance(b) + 0.05f);

    return fmaxf(ratio, 1 / ratio);
}
