/*
 * The kiosk, joined to a display, a speaker and a store. A live run and a
 * script differ only in where time and input come from.
 */
#pragma once

#include "audio/audio.h"
#include "daemon/configuration.h"
#include "daemon/frames/frame_times.h"
#include "daemon/health.h"
#include "daemon/paths.h"
#include "daemon/records/cashier.h"
#include "daemon/records/schedule.h"
#include "daemon/records/unsaved.h"
#include "daemon/theme/loader.h"
#include "kiosk/kiosk.h"
#include "render/renderer.h"

struct daemon {
    const struct options *options;
    struct configuration config;
    const struct settings *settings; /* those in force, within `config` */
    sd_event *loop;
    struct path assets;
    struct loaded_theme *theme;
    struct picture_checker *picture_checker;
    void *levels[GAME_COUNT]; /* a copy of the theme's, so that a game outlasts a reload */
    struct kiosk *kiosk;
    struct renderer *renderer;
    struct display *display;
    struct display_listener listener;
    struct display_settings display_opened_with;
    struct audio *audio;
    struct store *store;
    sd_event_source *store_source, *overdue_source;
    struct input_devices *devices; /* NULL unless a live run has a local screen */
    struct server *server;

    struct cashier cashier;
    struct unsaved unsaved;
    struct schedule schedule;
    struct known_devices known_devices;
    struct frame_times frame_times;
    bool asleep;        /* closed, with the screen off */
    int64_t storing_id; /* a score that the kiosk waits to hear is safe, or 0 */
    struct {
        enum difficulty difficulty;
        bool in_service;
    } reported; /* what the kiosk's reports were gathered for */
    struct draw_list frame;

    /* A script's clock. */
    int64_t started_at; /* Unix time */
    int64_t ticks;
    double tick_remainder; /* of the time that it has waited */

    /* Those that the `touch` command has put down. */
    struct made_up_finger {
        int id;
        struct vec at;
    } fingers[64];
    int finger_count;
};

/* Close it even if this fails. */
bool daemon_open(struct daemon *daemon, const struct options *options,
                 struct display_listener listener, struct error *err);
void daemon_close(struct daemon *daemon);

/* Gives the event loop a turn without waiting, for a script, which does not run it. */
void daemon_run_pending(struct daemon *daemon);

/* Call when configuration_update() has changed the settings. */
void daemon_apply_settings(struct daemon *daemon);
/* Reads the settings and the theme again. False if the settings have a fault. */
bool daemon_reload(struct daemon *daemon);

void daemon_input(struct daemon *daemon, const struct player_event *event);
void daemon_tick(struct daemon *daemon);
/* Call once a second, screen or no screen. */
void daemon_keep_house(struct daemon *daemon);
/* Does what the kiosk has asked for. Call after anything else that drives it. */
void daemon_serve_kiosk(struct daemon *daemon);

/* NULL past the last. */
const struct input_device_info *daemon_device(const struct daemon *daemon, int index);

/* The monotonic clock, and Unix time. Under a script both pass with the ticks. */
usec daemon_now(const struct daemon *daemon);
int64_t daemon_wall_time(const struct daemon *daemon);
struct tm daemon_local_time(const struct daemon *daemon);
