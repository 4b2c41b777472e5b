/*
 * What a backend gives the display: one screen at one size, its buffers, and
 * a way to show one of them. Pacing and buffer ages are the display's work.
 */
#pragma once

#include "display/display.h"

enum { MAX_BUFFERS = 2, DEFAULT_REFRESH_MHZ = 60000 };

/* Longer than the slowest SPI panel takes over a whole picture. */
#define FLIP_TIMEOUT USEC_PER_SECOND

/* For screens whose size is ours to choose. */
enum {
    DEFAULT_WIDTH = 1280,
    DEFAULT_HEIGHT = 720,
    MIN_LONG_SIDE = 160,
    MIN_SHORT_SIDE = 120,
    MAX_LONG_SIDE = 7680,
    MAX_SHORT_SIDE = 4320,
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
    bool unpaced; /* the loop may never run, so `present` must finish its work before returning */
    /* The pending frame is on the screen. `vblank` is 0 where there is no real vertical blank. */
    void (*shown)(void *context, usec vblank);
    /* The output has a new size and new buffers. */
    void (*resized)(void *context);
    void (*window)(void *context, const struct window_event *event);
};

struct output;

struct output_ops {
    /* `damage` covers what differs from the screen. NULL where to paint is to show. */
    enum present_result (*present)(struct output *output, int buffer,
                                   const struct damage_rects *damage, struct error *err);
    void (*set_power)(struct output *output, bool on); /* NULL where there is nothing to switch */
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
struct output *x11_open(const struct display_options *options, const struct output_host *host,
                        struct error *err);
/* What DISPLAY names, or NULL. */
const char *x11_server(void);

/* Accepts NULL. */
void output_close(struct output *output);

bool output_check_size(int width, int height, struct error *err);
