#include "display/display.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/log.h"
#include "display/hotplug.h"
#include "display/pacer.h"
#include "display/search.h"
#include "display/swapchain.h"

const char *const display_kind_names[] = { "auto", "drm", "fbdev", "x11", "headless", NULL };

struct display {
    struct display_options options; /* its strings are the three below */
    char device[256], connector[64], mode[64];
    struct display_listener listener;
    struct output_host host;
    struct display_info info;

    struct swapchain chain; /* its output is NULL while there is no screen */
    bool broken;            /* the output failed, and waits to be closed */
    bool off;

    sd_event_source *timer; /* starts a frame, or gives up on a flip; NULL when unpaced */
    struct pacer pacer;
    usec shown_at;

    struct hotplug *hotplug;
    bool must_probe;
    struct notes logged_screen;
    struct error logged_absence, logged_fault;
};

static bool is_running(const struct display *display)
{
    return display->chain.output && !display->broken && !display->off;
}

/* Sets the timer for whatever is due next. */
static void schedule(struct display *display)
{
    if (!display->timer)
        return;
    sd_event_source_set_enabled(display->timer,
                                is_running(display) ? SD_EVENT_ONESHOT : SD_EVENT_OFF);
    if (!is_running(display))
        return;
    if (display->chain.flipping) {
        sd_event_source_set_time(display->timer, clock_now() + FLIP_TIMEOUT);
        return;
    }

    struct frame_slot slot = pacer_next(&display->pacer, clock_now());

    display->shown_at = slot.shown_at;
    sd_event_source_set_time(display->timer, slot.start_at);
}

static int on_timer(sd_event_source *source, uint64_t at, void *context)
{
    __attribute__((cleanup(sd_event_source_unrefp))) sd_event_source *timer =
        sd_event_source_ref(source);
    struct display *display = context;

    (void)at;
    if (display->chain.flipping) {
        log_once(&display->logged_fault, "display: the driver did not confirm a flip; carrying on");
        swapchain_end_flip(&display->chain, false);
    } else {
        display->listener.frame(display->listener.context, display->shown_at);
    }
    if (sd_event_source_get_userdata(timer)) /* or else the listener has closed the display */
        schedule(display);
    return 0;
}

static void on_shown(void *context, usec vblank)
{
    struct display *display = context;

    if (!display->chain.flipping)
        return;
    swapchain_end_flip(&display->chain, true);
    pacer_shown(&display->pacer, vblank, clock_now());
    schedule(display);
}

static void on_window(void *context, const struct window_event *event)
{
    const struct display *display = context;

    display->listener.window(display->listener.context, event);
}

/* Starts afresh on an output, or on none. */
static void use_output(struct display *display, struct output *output)
{
    struct display_info *info = &display->info;

    display->chain = swapchain_start(output);
    display->broken = false;
    info->connected = output != NULL;
    copy_text(info->name, sizeof(info->name), output ? output->name : "");
    if (output) {
        info->backend = display_kind_names[output->kind];
        info->width = output->buffers[0].width;
        info->height = output->buffers[0].height;
        info->width_mm = output->width_mm;
        info->height_mm = output->height_mm;
        info->refresh_mhz = output->refresh_mhz;
        info->rotation = output->rotation;
        /* A frame may already have been promised for the future, and time never runs back. */
        usec now = clock_now();

        display->pacer =
            pacer_start(output->refresh_mhz, now > display->shown_at ? now : display->shown_at);
        if (display->off && output->ops->set_power)
            output->ops->set_power(output, false);
    }
    schedule(display);
}

static void on_resized(void *context)
{
    struct display *display = context;

    use_output(display, display->chain.output);
    display->listener.changed(display->listener.context);
}

/* Logs only what is news, however often the search is repeated. */
static void log_search(struct display *display, const struct notes *found)
{
    const struct display_info *info = &display->info;
    struct notes report = { "" };

    if (info->connected) {
        display->logged_absence = (struct error){ 0 };
        notes_add(&report, "showing %dx%d at %.4g Hz on %s", info->width, info->height,
                  info->refresh_mhz / 1000.0, info->name);
    } else {
        log_once(&display->logged_absence, "display: no screen; waiting for one");
    }
    if (strcmp(report.text, display->logged_screen.text) == 0 &&
        strcmp(found->text, info->notes) == 0)
        return;
    display->logged_screen = report;
    notes_log(&report);
    notes_log(found);
}

/* Returns whether the display's info changed. */
static bool look_for_screens(struct display *display)
{
    struct search search = {
        .options = &display->options,
        .host = &display->host,
        .probe = display->must_probe,
        .output = display->chain.output,
    };

    display->must_probe = false;
    if (display->broken)
        search_replace(&search, NULL);
    search_screens(&search);
    if (search.replaced)
        use_output(display, search.output);
    log_search(display, &search.notes);

    bool changed = search.replaced || strcmp(search.notes.text, display->info.notes) != 0;

    copy_text(display->info.notes, sizeof(display->info.notes), search.notes.text);
    return changed;
}

static void on_hotplug(void *context, bool changed)
{
    struct display *display = context;
    const struct output *output = display->broken ? NULL : display->chain.output;

    display->must_probe |= changed;
    /* A television that drops its plug's signal in standby must not be woken for that. */
    if (output && display->off)
        return;
    /* A framebuffer is always checked: it may be a stopgap, and it reports no faults. */
    if (output && output->kind == DISPLAY_DRM && !display->must_probe)
        return;
    if (look_for_screens(display))
        display->listener.changed(display->listener.context);
}

#ifdef HAVE_X11
static bool has_desktop(void)
{
    return x11_server() != NULL;
}

static struct output *open_window(struct display *display, struct error *err)
{
    return x11_open(&display->options, &display->host, err);
}
#else
static bool has_desktop(void)
{
    return false;
}

static struct output *open_window(struct display *display, struct error *err)
{
    (void)display;
    error_set(err, "this build cannot open a window; use drm, fbdev or headless");
    return NULL;
}
#endif

static void keep_options(struct display *display, const struct display_options *options)
{
    struct display_options *kept = &display->options;

    *kept = *options;
    copy_text(display->device, sizeof(display->device), options->device ?: "");
    copy_text(display->connector, sizeof(display->connector), options->connector ?: "");
    copy_text(display->mode, sizeof(display->mode), options->mode ?: "");
    if (options->width)
        snprintf(display->mode, sizeof(display->mode), "%dx%d", options->width, options->height);
    kept->device = display->device;
    kept->connector = display->connector;
    kept->mode = display->mode;
    if (kept->kind == DISPLAY_AUTO && has_desktop())
        kept->kind = DISPLAY_X11;
}

static bool start(struct display *display, struct error *err)
{
    enum display_kind kind = display->options.kind;

    if (kind == DISPLAY_HEADLESS || kind == DISPLAY_X11) {
        use_output(display, kind == DISPLAY_X11 ? open_window(display, err)
                                                : headless_open(&display->options, err));
        return display->info.connected;
    }
    display->info.local = true;
    display->info.backend = display_kind_names[kind];
    display->hotplug = hotplug_watch(display->host.loop, on_hotplug, display);
    display->must_probe = true;
    look_for_screens(display);
    return true;
}

static bool create_timer(struct display *display, struct error *err)
{
    /* An accuracy of 0 would mean the default, a quarter of a second. */
    int result = sd_event_add_time(display->host.loop, &display->timer, CLOCK_MONOTONIC, UINT64_MAX,
                                   1, on_timer, display);

    return result >= 0 || error_set(err, "cannot make the frame timer: %s", strerror(-result));
}

struct display *display_open(sd_event *loop, const struct display_options *options,
                             struct display_listener listener, struct error *err)
{
    struct display *display = allocate(1, sizeof(*display));

    keep_options(display, options);
    display->listener = listener;
    display->host = (struct output_host){
        .loop = loop,
        .context = display,
        .unpaced = options->unpaced,
        .shown = on_shown,
        .resized = on_resized,
        .window = on_window,
    };
    if ((options->unpaced || create_timer(display, err)) && start(display, err))
        return display;
    display_close(display);
    return NULL;
}

void display_close(struct display *display)
{
    if (!display)
        return;
    hotplug_close(display->hotplug);
    output_close(display->chain.output);
    if (display->timer)
        sd_event_source_set_userdata(display->timer, NULL);
    sd_event_source_disable_unref(display->timer);
    free(display);
}

const struct display_info *display_info(const struct display *display)
{
    return &display->info;
}

bool display_acquire(struct display *display, struct pixels *buffer)
{
    return is_running(display) && swapchain_acquire(&display->chain, buffer);
}

void display_present(struct display *display, const struct damage_rects *damage)
{
    struct error err;

    if (swapchain_present(&display->chain, damage, &err)) {
        if (display->timer)
            pacer_presented(&display->pacer, clock_now());
        return;
    }
    /* The next search closes it, so that the listener is not called from within its own frame. */
    display->broken = true;
    error_prefix(&err, "display: %s", display->info.name);
    log_once(&display->logged_fault, err.message);
}

bool display_is_blank(const struct display *display)
{
    return display->chain.blank;
}

void display_set_power(struct display *display, bool on)
{
    struct output *output = display->chain.output;

    if (on == !display->off)
        return;
    display->off = !on;
    if (output && output->ops->set_power)
        output->ops->set_power(output, on);
    swapchain_forget(&display->chain); /* Not every screen keeps its picture while it is off. */
    schedule(display);
}
