#include "daemon/daemon.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/clock.h"
#include "daemon/levels.h"
#include "daemon/records.h"
#include "daemon/server.h"

static bool open_display(struct daemon *daemon, struct display_listener listener, struct error *err)
{
    const struct options *options = daemon->options;
    bool unseen = options->script && options->display == DISPLAY_AUTO;
    struct display_options wanted = {
        .kind = unseen ? DISPLAY_HEADLESS : options->display,
        .width = options->width,
        .height = options->height,
        .device = daemon->settings->display.device,
        .connector = daemon->settings->display.connector,
        .mode = daemon->settings->display.mode,
        .unpaced = options->script != NULL,
    };

    daemon->display = display_open(daemon->loop, &wanted, listener, err);
    if (daemon->display)
        daemon_fit_display(daemon);
    return daemon->display != NULL;
}

static bool open_socket(struct daemon *daemon, struct error *err)
{
    const struct options *options = daemon->options;

    if (options->script && !options->socket)
        return true;
    struct path usual = options->socket ? (struct path){ 0 } : paths_socket();

    daemon->server = server_open(daemon, options->socket ? options->socket : usual.text, err);
    return daemon->server != NULL;
}

bool daemon_open(struct daemon *daemon, const struct options *options, struct settings *settings,
                 struct display_listener listener, struct error *err)
{
    uint64_t seed = options->seed;
    int result = sd_event_new(&daemon->loop);

    daemon->options = options;
    daemon->settings = settings;
    daemon->started_at = time(NULL);
    if (result < 0)
        return error_set(err, "cannot make an event loop: %s", strerror(-result));
    if (!paths_assets(&daemon->assets, err))
        return false;
    for (int i = 0; i < GAME_COUNT; i++)
        if (!levels_load(games[i], daemon->assets.text, &daemon->levels[i], err))
            return false;
    if (!options->seeded)
        arc4random_buf(&seed, sizeof(seed));

    daemon->kiosk = kiosk_create(settings, daemon->levels, seed);
    daemon->renderer = renderer_create(daemon->assets.text, err);
    return daemon->renderer && records_open(daemon, err) && open_display(daemon, listener, err) &&
           open_socket(daemon, err);
}

void daemon_close(struct daemon *daemon)
{
    server_close(daemon->server);
    if (daemon->devices)
        input_devices_close(daemon->devices);
    if (daemon->display)
        display_close(daemon->display);
    records_close(daemon);
    if (daemon->renderer)
        renderer_destroy(daemon->renderer);
    kiosk_destroy(daemon->kiosk);
    for (int i = 0; i < GAME_COUNT; i++)
        free(daemon->levels[i]);
    sd_event_unref(daemon->loop);
}

void daemon_run_pending(struct daemon *daemon)
{
    /* Bounded, so that a flooding client cannot starve the script. */
    for (int turn = 0; turn < 16 && sd_event_run(daemon->loop, 0) > 0; turn++)
        continue;
}

void daemon_fit_display(struct daemon *daemon)
{
    const struct display_info *info = display_info(daemon->display);

    if (info->width > 0)
        kiosk_set_panel(daemon->kiosk, (struct panel){ info->width, info->height, info->width_mm,
                                                       info->rotation });
}

void daemon_serve_kiosk(struct daemon *daemon)
{
    struct kiosk_output *output = kiosk_output(daemon->kiosk);

    output->sounds.count = 0;
    for (int i = 0; i < output->request_count; i++)
        records_serve(daemon, &output->requests[i]);
    output->request_count = 0;
}

void daemon_input(struct daemon *daemon, const struct input_event *event)
{
    kiosk_input(daemon->kiosk, event);
    daemon_serve_kiosk(daemon);
}

void daemon_tick(struct daemon *daemon)
{
    daemon->ticks++;
    kiosk_tick(daemon->kiosk);
    daemon_serve_kiosk(daemon);
    if (daemon->ticks % SECONDS(10) == 0)
        records_refresh(daemon); /* midnight empties today's tables */
}

static bool prepare(struct daemon *daemon, float lag)
{
    kiosk_draw(daemon->kiosk, lag, &daemon->frame);
    renderer_set_view(daemon->renderer, kiosk_view(daemon->kiosk));
    return renderer_prepare(daemon->renderer, &daemon->frame);
}

void daemon_draw(struct daemon *daemon, float lag)
{
    struct damage_rects damage;
    struct pixels buffer;

    if (!prepare(daemon, lag) && !display_is_blank(daemon->display))
        return;
    if (!display_acquire(daemon->display, &buffer))
        return;
    renderer_paint(daemon->renderer, &buffer, &damage);
    display_present(daemon->display, &damage);
    daemon->frames++;
}

struct pixels daemon_snapshot_format(const struct daemon *daemon)
{
    const struct view *view = kiosk_view(daemon->kiosk);

    return (struct pixels){
        .width = view->panel_width,
        .height = view->panel_height,
        .pitch = view->panel_width * 4,
        .format = PIXELS_XRGB8888,
    };
}

void daemon_snapshot(struct daemon *daemon, const struct pixels *picture)
{
    prepare(daemon, 0);
    renderer_snapshot(daemon->renderer, picture);
}

usec daemon_now(const struct daemon *daemon)
{
    return daemon->options->script ? daemon->ticks * USEC_PER_SECOND / TICKS_PER_SECOND
                                   : clock_now();
}

int64_t daemon_wall_time(const struct daemon *daemon)
{
    return daemon->options->script ? daemon->started_at + daemon->ticks / TICKS_PER_SECOND
                                   : time(NULL);
}
