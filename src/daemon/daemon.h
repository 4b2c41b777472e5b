/*
 * The kiosk, joined to a display and a store. A live run and a script differ
 * only in where time and input come from.
 */
#pragma once

#include "daemon/options.h"
#include "daemon/paths.h"
#include "input/devices.h"
#include "kiosk/kiosk.h"
#include "render/renderer.h"
#include "store/store.h"

struct daemon {
    const struct options *options;
    struct settings *settings;
    sd_event *loop;
    struct path assets;
    void *levels[GAME_COUNT];
    struct kiosk *kiosk;
    struct renderer *renderer;
    struct display *display;
    struct store *store;
    sd_event_source *store_source;
    struct input_devices *devices; /* NULL unless a live run has a local screen */
    struct server *server;

    int64_t started_at; /* Unix time */
    int64_t ticks;
    double tick_remainder; /* of the time that a script has waited */
    int64_t frames;
    int64_t storing_id; /* a score that the kiosk waits to hear is safe, or 0 */
    struct draw_list frame;

    /* Those that the `touch` command has put down. */
    struct made_up_finger {
        int id;
        struct vec at;
    } fingers[64];
    int finger_count;
};

/* Close it even if this fails. */
bool daemon_open(struct daemon *daemon, const struct options *options, struct settings *settings,
                 struct display_listener listener, struct error *err);
void daemon_close(struct daemon *daemon);

/* Gives the event loop a turn without waiting, for a script, which does not run it. */
void daemon_run_pending(struct daemon *daemon);

/* Call when the display has changed. */
void daemon_fit_display(struct daemon *daemon);

void daemon_input(struct daemon *daemon, const struct input_event *event);
void daemon_tick(struct daemon *daemon);
/* Does what the kiosk has asked for. Call after anything else that drives it. */
void daemon_serve_kiosk(struct daemon *daemon);

void daemon_draw(struct daemon *daemon, float lag);
/* The panel's size, in XRGB8888, with no data yet. */
struct pixels daemon_snapshot_format(const struct daemon *daemon);
void daemon_snapshot(struct daemon *daemon, const struct pixels *picture);

/* The monotonic clock, and Unix time. Under a script both pass with the ticks. */
usec daemon_now(const struct daemon *daemon);
int64_t daemon_wall_time(const struct daemon *daemon);
