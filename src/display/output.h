/*
 * What a backend gives the display: one screen at one size, its buffers, and
 * a way to show one of them. Pacing and buffer ages are the display's work.
 */
#pragma once

#include "display/display.h"

enum { MAX_BUFFERS = 2, DEFAULT_REFRESH_MHZ = 60000 };

/* For screens whose size is ours to choose. */
enum {
    DEFAULT_WIDTH = 1280,
    DEFAULT_HEIGHT = 720,
    MIN_WIDTH = 160,
    MIN_HEIGHT = 120,
    MAX_WIDTH = 7680,
    MAX_HEIGHT = 4320,
};

enum present_result {
    PRESENT_DONE,
    PRESENT_PENDING, /* `shown` follows */
    PRESENT_REFUSED, /* this time; the next frame tries again */
    PRESENT_LOST,    /* the output is of no more use */
};

/* How an output reports, always from the event loop. */
struct output_host {
    sd_event *loop;
    void *context;
    /* The pending frame is on the screen. `vblank` is 0 where there is no real vertical blank. */
    void (*shown)(void *context, usec vblank);
    /* The output has a new size and new buffers. */
    void (*resized)(void *context);
    /* The output is of no more use. The host may close it before returning. */
    void (*lost)(void *context, const char *why);
    void (*window)(void *context, const struct window_event *event);
};

struct output;

struct output_ops {
    /* `damage` is what differs from the screen, and is never empty. */
    enum present_result (*present)(struct output *output, int buffer,
                                   const struct damage_rects *damage, struct error *err);
    void (*close)(struct output *output);
};

/* The first member of each backend's own structure. */
struct output {
    const struct output_ops *ops;
    char name[128];
    enum display_kind kind;
    int width_mm, height_mm, refresh_mhz, rotation;
    int buffer_count;
    struct pixels buffers[MAX_BUFFERS]; /* the last one starts on the screen */
};

struct output *headless_open(const struct display_options *options, struct error *err);

/* Either way round: a portrait screen may be as tall as a landscape one is wide. */
bool output_check_size(int width, int height, struct error *err);
