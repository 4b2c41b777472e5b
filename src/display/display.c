#include "display/display.h"

#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/log.h"
#include "display/output.h"
#include "display/pacer.h"

/* Longer than the slowest SPI panel takes over a whole picture. */
#define FLIP_TIMEOUT USEC_PER_SECOND

const char *const display_kind_names[] = { "auto", "drm", "fbdev", "x11", "headless", NULL };

struct display {
    struct display_listener listener;
    struct display_info info;
    struct output *output; /* NULL while there is no screen */

    int back;              /* the buffer to paint next */
    int ages[MAX_BUFFERS]; /* as struct pixels counts them */
    bool blank;
    bool flipping;

    sd_event_source *timer; /* starts a frame, or gives up on a flip; NULL when unpaced */
    struct pacer pacer;
    usec shown_at;
};

static void set_timer(struct display *display, usec at)
{
    if (!display->timer)
        return;
    sd_event_source_set_time(display->timer, at);
    sd_event_source_set_enabled(display->timer, SD_EVENT_ONESHOT);
}

static void plan_frame(struct display *display)
{
    struct frame_slot slot = pacer_next(&display->pacer, clock_now());

    display->shown_at = slot.shown_at;
    set_timer(display, slot.start_at);
}

static int on_timer(sd_event_source *source, uint64_t at, void *context)
{
    struct display *display = context;

    (void)source, (void)at;
    display->listener.frame(display->listener.context, display->shown_at);
    plan_frame(display);
    return 0;
}

static void start_output(struct display *display)
{
    const struct output *output = display->output;
    struct display_info *info = &display->info;

    info->backend = display_kind_names[output->kind];
    info->connected = true;
    info->width = output->buffers[0].width;
    info->height = output->buffers[0].height;
    info->refresh_mhz = output->refresh_mhz;
    copy_text(info->name, sizeof(info->name), output->name);
    display->blank = true;
    display->pacer = pacer_start(output->refresh_mhz, clock_now());
    plan_frame(display);
}

struct display *display_open(sd_event *loop, const struct display_options *options,
                             struct display_listener listener, struct error *err)
{
    struct display *display = allocate(1, sizeof(*display));

    display->listener = listener;
    if (options->kind != DISPLAY_HEADLESS) {
        error_set(err, "this build has only the headless display");
        goto fail;
    }
    if (!options->unpaced) {
        int result =
            sd_event_add_time(loop, &display->timer, CLOCK_MONOTONIC, 0, 1, on_timer, display);

        if (result < 0) {
            error_set(err, "cannot make the frame timer: %s", strerror(-result));
            goto fail;
        }
    }
    display->output = headless_open(options, err);
    if (!display->output)
        goto fail;
    start_output(display);
    return display;

fail:
    display_close(display);
    return NULL;
}

void display_close(struct display *display)
{
    if (!display)
        return;
    if (display->output)
        display->output->ops->close(display->output);
    sd_event_source_disable_unref(display->timer);
    free(display);
}

const struct display_info *display_info(const struct display *display)
{
    return &display->info;
}

bool display_acquire(struct display *display, struct pixels *buffer)
{
    if (!display->output || display->flipping)
        return false;
    *buffer = display->output->buffers[display->back];
    buffer->age = display->ages[display->back];
    return true;
}

void display_present(struct display *display, const struct damage_rects *damage)
{
    struct error err;

    for (int i = 0; i < MAX_BUFFERS; i++)
        display->ages[i] += display->ages[i] > 0;
    display->ages[display->back] = 1;
    display->output->ops->present(display->output, display->back, damage, &err);
    display->back = (display->back + 1) % display->output->buffer_count;
    display->blank = false;
    pacer_presented(&display->pacer, clock_now());
}

bool display_is_blank(const struct display *display)
{
    return display->blank;
}
