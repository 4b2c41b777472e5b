#include "support/flashes.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/util.h"

enum {
    MOST_CHANGES = 6, /* three flashes */
    TOGETHER = 2,     /* changes in the same frame or the next count as concurrent */
    BLOCK_ROWS = 18,
    VIEW_ROWS = 6, /* of blocks */
    VIEW_COLUMNS = 8,
};

/* One measure of one pixel, through time. */
struct trace {
    float lightest, darkest; /* since the last change */
    int direction;           /* of the last change: -1, 1, or 0 before the first */
    int count;
    int frames[MOST_CHANGES]; /* of the latest changes, in a ring */
};

struct spot {
    struct trace luminance, redness;
    bool rose; /* in its latest change that was one too many */
};

struct flashes {
    int width, height, frame;
    float linear[256];
    float worst_area;
    uint32_t *last;
    int *flashing_until;
    struct spot *spots;
    int (*blocks)[2]; /* how many pixels in each are flashing down, and up */
};

/* Of an sRGB channel, from 0 to 255. */
static float linear_light(int channel)
{
    float value = (float)channel / 255;

    return value <= 0.04045f ? value / 12.92f : powf((value + 0.055f) / 1.055f, 2.4f);
}

struct flashes *flashes_create(int width, int height)
{
    struct flashes *flashes = allocate(1, sizeof(*flashes));
    size_t pixels = (size_t)width * (size_t)height;

    *flashes = (struct flashes){
        .width = width,
        .height = height,
        .last = allocate(pixels, sizeof(uint32_t)),
        .flashing_until = allocate(pixels, sizeof(int)),
        .spots = allocate(pixels, sizeof(struct spot)),
        .blocks = allocate(BLOCK_ROWS * BLOCK_ROWS * width / height, sizeof(*flashes->blocks)),
    };
    for (int i = 0; i < 256; i++)
        flashes->linear[i] = linear_light(i);
    return flashes;
}

void flashes_destroy(struct flashes *flashes)
{
    free(flashes->last);
    free(flashes->flashing_until);
    free(flashes->spots);
    free(flashes->blocks);
    free(flashes);
}

/* True when the value makes a change that is the seventh within a second. */
static bool follow(struct trace *trace, float value, float threshold, float too_light, int frame)
{
    if (frame == 0)
        trace->lightest = trace->darkest = value;

    bool rose =
        trace->direction <= 0 && value - trace->darkest >= threshold && trace->darkest < too_light;
    bool fell = trace->direction >= 0 && trace->lightest - value >= threshold && value < too_light;

    trace->lightest = fmaxf(trace->lightest, value);
    trace->darkest = fminf(trace->darkest, value);
    if (!rose && !fell)
        return false;

    int *oldest = &trace->frames[trace->count % MOST_CHANGES];
    bool too_many = trace->count++ >= MOST_CHANGES && frame - *oldest < TICKS_PER_SECOND;

    trace->lightest = trace->darkest = value;
    trace->direction = rose ? 1 : -1;
    *oldest = frame;
    return too_many;
}

static void take_pixel(struct flashes *flashes, int index, uint32_t pixel)
{
    struct spot *spot = &flashes->spots[index];
    float red = flashes->linear[pixel >> 16 & 0xff];
    float green = flashes->linear[pixel >> 8 & 0xff];
    float blue = flashes->linear[pixel & 0xff];
    float redness = red >= 0.8f * (red + green + blue) ? red - green - blue : 0;
    float luminance = 0.2126f * red + 0.7152f * green + 0.0722f * blue;
    bool general = follow(&spot->luminance, luminance, 0.1f, 0.8f, flashes->frame);
    bool reddish = follow(&spot->redness, redness, 20.0f / 320, INFINITY, flashes->frame);

    if (general || reddish) {
        flashes->flashing_until[index] = flashes->frame + TOGETHER;
        spot->rose = (general ? spot->luminance : spot->redness).direction > 0;
    }
    flashes->last[index] = pixel;
}

static int flashing_in_view(const struct flashes *flashes, int columns, int left, int top)
{
    int down = 0;
    int up = 0;

    for (int i = 0; i < VIEW_ROWS * VIEW_COLUMNS; i++) {
        const int *block =
            flashes->blocks[(top + i / VIEW_COLUMNS) * columns + left + i % VIEW_COLUMNS];

        down += block[0];
        up += block[1];
    }
    return max_int(down, up);
}

void flashes_add(struct flashes *flashes, const uint32_t *pixels)
{
    int side = flashes->height / BLOCK_ROWS;
    int columns = flashes->width / side;
    float view_area = (float)(VIEW_ROWS * side * VIEW_COLUMNS * side);

    memset(flashes->blocks, 0, sizeof(*flashes->blocks) * BLOCK_ROWS * columns);
    for (int i = 0; i < flashes->width * flashes->height; i++) {
        if (pixels[i] != flashes->last[i] || flashes->frame == 0)
            take_pixel(flashes, i, pixels[i]);
        if (flashes->flashing_until[i] > flashes->frame)
            flashes->blocks[i / flashes->width / side * columns + i % flashes->width / side]
                           [flashes->spots[i].rose]++;
    }
    for (int top = 0; top + VIEW_ROWS <= BLOCK_ROWS; top++)
        for (int left = 0; left + VIEW_COLUMNS <= columns; left++)
            flashes->worst_area =
                fmaxf(flashes->worst_area,
                      (float)flashing_in_view(flashes, columns, left, top) / view_area);
    flashes->frame++;
}

float flashes_worst_area(const struct flashes *flashes)
{
    return flashes->worst_area;
}
