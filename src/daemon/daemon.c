#include "daemon/daemon.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/clock.h"
#include "base/log.h"
#include "daemon/frames/picture.h"
#include "daemon/records/records.h"
#include "daemon/socket/server.h"
#include "daemon/theme/picture_check.h"

static bool open_socket(struct daemon *daemon, struct error *err)
{
    const struct options *options = daemon->options;

    if (options->script && !options->socket)
        return true;
    struct path usual = options->socket ? (struct path){ 0 } : paths_socket();

    daemon->server = server_open(daemon, options->socket ? options->socket : usual.text, err);
    return daemon->server != NULL;
}

static bool open_assets(struct daemon *daemon, struct error *err)
{
    const struct options *options = daemon->options;

    daemon->picture_checker = picture_checker_create(daemon->loop, err);
    if (!daemon->picture_checker || !paths_assets(&daemon->assets, err))
        return false;
    for (int i = 0; i < GAME_COUNT; i++)
        daemon->levels[i] = allocate(games[i]->level_count, games[i]->level_size);

    struct audio_options audio = {
        .assets_dir = daemon->assets.text,
        .wav_path = options->sound_file,
        .speaker = !options->script && options->display != DISPLAY_HEADLESS,
    };

    daemon->renderer = renderer_create(daemon->assets.text, err);
    daemon->audio = daemon->renderer ? audio_open(&audio, err) : NULL;
    return daemon->audio != NULL;
}

static void configure_sound(struct daemon *daemon)
{
    audio_configure(daemon->audio, daemon->settings->sound.volume, daemon->settings->sound.device,
                    !daemon->asleep);
}

/* Fails only when Mousehole's own files are past use. */
static bool load_theme(struct daemon *daemon, struct error *err)
{
    struct loaded_theme *theme = theme_load(
        &(struct theme_sources){ daemon->settings, configuration_path(daemon->options).text,
                                 daemon->assets.text, daemon->renderer });

    if (!theme->playable) {
        theme_free(theme);
        return error_set(err, "a game has no level that can be played; install Mousehole again");
    }
    for (int i = 0; i < GAME_COUNT; i++)
        if (theme->levels[i])
            memcpy(daemon->levels[i], theme->levels[i],
                   games[i]->level_count * games[i]->level_size);
    if (daemon->options->script)
        theme_check_pictures(theme);
    else
        picture_checker_start(daemon->picture_checker, theme);
    renderer_set_theme(daemon->renderer, theme->folder.text);
    kiosk_set_theme(daemon->kiosk, &theme->shown);
    audio_use_files(daemon->audio, &theme->sounds);
    theme_free(daemon->theme);
    daemon->theme = theme;
    return true;
}

static void reload_theme(struct daemon *daemon)
{
    struct error err;

    if (!load_theme(daemon, &err))
        log_error("%s", err.message);
}

/* Whatever the settings decide, short of the display. */
static void follow_settings(struct daemon *daemon)
{
    const struct configuration *config = &daemon->config;

    kiosk_reports(daemon->kiosk)->settings_fault =
        config->usable ? (struct error){ "" } : config->fault;
    kiosk_settings_changed(daemon->kiosk);
    configure_sound(daemon);
    schedule_update(daemon);
}

bool daemon_open(struct daemon *daemon, const struct options *options,
                 struct display_listener listener, struct error *err)
{
    uint64_t seed = options->seed;
    int result = sd_event_new(&daemon->loop);

    daemon->options = options;
    daemon->settings = &daemon->config.settings;
    daemon->listener = listener;
    daemon->started_at = time(NULL);
    if (result < 0)
        return error_set(err, "cannot make an event loop: %s", strerror(-result));
    if (!records_open(daemon, err))
        return false;
    configuration_open(&daemon->config, options, daemon->store);
    if (!open_assets(daemon, err))
        return false;
    if (!options->seeded)
        arc4random_buf(&seed, sizeof(seed));
    daemon->kiosk = kiosk_create(daemon->settings, daemon->levels, seed);
    if (!load_theme(daemon, err) || !picture_open_display(daemon, err) || !open_socket(daemon, err))
        return false;
    follow_settings(daemon);
    records_catch_up(daemon);
    daemon_serve_kiosk(daemon);
    return true;
}

void daemon_close(struct daemon *daemon)
{
    server_close(daemon->server);
    if (daemon->devices)
        input_devices_close(daemon->devices);
    if (daemon->display)
        display_close(daemon->display);
    records_close(daemon);
    audio_close(daemon->audio);
    if (daemon->renderer)
        renderer_destroy(daemon->renderer);
    kiosk_destroy(daemon->kiosk);
    picture_checker_destroy(daemon->picture_checker);
    theme_free(daemon->theme);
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

void daemon_apply_settings(struct daemon *daemon)
{
    struct error err;

    /* The machine's own screen is waited for, so only a broken system fails here. */
    if (!picture_open_display(daemon, &err)) {
        log_error("%s", err.message);
        exit(EXIT_FAILURE);
    }
    if (!theme_is_current(daemon->theme, daemon->settings))
        reload_theme(daemon);
    follow_settings(daemon);
}

bool daemon_reload(struct daemon *daemon)
{
    bool was_usable = daemon->config.usable;
    bool loaded = configuration_reload(&daemon->config);

    if (loaded)
        log_info("reloaded the settings");
    else
        log_warning("the settings stay as they were");

    bool changed = configuration_update(&daemon->config);

    reload_theme(daemon);
    if (changed || !was_usable)
        daemon_apply_settings(daemon);
    records_catch_up(daemon);
    daemon_serve_kiosk(daemon);
    return loaded;
}

/* A window has no power switch, so the closed screen's black is drawn first. */
static void set_asleep(struct daemon *daemon, bool asleep)
{
    if (asleep == daemon->asleep)
        return;
    log_info(asleep ? "closed" : "open");
    if (asleep)
        picture_draw(daemon, 0);
    daemon->asleep = asleep;
    display_set_power(daemon->display, !asleep);
    configure_sound(daemon);
}

void daemon_serve_kiosk(struct daemon *daemon)
{
    struct kiosk_output *output = kiosk_output(daemon->kiosk);

    for (int i = 0; i < output->request_count; i++)
        records_serve(daemon, &output->requests[i]);
    output->request_count = 0;

    struct kiosk_status status = kiosk_status(daemon->kiosk);

    set_asleep(daemon, status.closed);
    audio_play(daemon->audio, &output->sounds);
    output->sounds.count = 0;
    if (status.in_service != daemon->reported.in_service ||
        kiosk_difficulty(daemon->kiosk) != daemon->reported.difficulty)
        records_refresh(daemon);
}

void daemon_keep_house(struct daemon *daemon)
{
    schedule_update(daemon);
    health_note_devices(daemon);
    records_refresh(daemon); /* midnight empties today's tables */
    daemon_serve_kiosk(daemon);
}

void daemon_tick(struct daemon *daemon)
{
    daemon->ticks++;
    kiosk_tick(daemon->kiosk);
    daemon_serve_kiosk(daemon);
    audio_tick(daemon->audio);
}

const struct input_device_info *daemon_device(const struct daemon *daemon, int index)
{
    return daemon->devices ? input_devices_info(daemon->devices, index) : NULL;
}

void daemon_input(struct daemon *daemon, const struct player_event *event)
{
    kiosk_input(daemon->kiosk, event);
    daemon_serve_kiosk(daemon);
}

usec daemon_now(const struct daemon *daemon)
{
    double ticks = (double)daemon->ticks + daemon->tick_remainder;

    return daemon->options->script ? llround(ticks * USEC_PER_SECOND / TICKS_PER_SECOND)
                                   : clock_now();
}

int64_t daemon_wall_time(const struct daemon *daemon)
{
    return daemon->options->script ? daemon->started_at + daemon->ticks / TICKS_PER_SECOND
                                   : time(NULL);
}

struct tm daemon_local_time(const struct daemon *daemon)
{
    time_t now = (time_t)daemon_wall_time(daemon);
    struct tm local = { 0 };

    localtime_r(&now, &local);
    return local;
}
