#include "daemon/live.h"

#include <linux/input-event-codes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <systemd/sd-daemon.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/log.h"
#include "daemon/frames/lookout.h"
#include "daemon/frames/picture.h"
#include "daemon/frames/ticker.h"
#include "daemon/records/records.h"
#include "display/console.h"

struct live {
    struct daemon daemon;
    struct ticker ticker;
    struct lookout *lookout;
    struct console *console;
    bool ctrl_held;
    bool had_terminal;
};

/* Keyboards are grabbed, so the terminal never sees Ctrl-C. */
static bool asks_to_quit(struct live *live, const struct player_event *event)
{
    bool pressed = event->type == INPUT_PRESS;

    if (live->daemon.options->lock_console || (!pressed && event->type != INPUT_RELEASE))
        return false;
    if (event->code == KEY_LEFTCTRL || event->code == KEY_RIGHTCTRL)
        live->ctrl_held = pressed;
    return pressed && (event->code == KEY_ESC || (event->code == KEY_C && live->ctrl_held));
}

static void on_input(void *context, const struct player_event *event)
{
    struct live *live = context;

    if (asks_to_quit(live, event))
        sd_event_exit(live->daemon.loop, EXIT_SUCCESS);
    else
        daemon_input(&live->daemon, event);
}

static void on_window(void *context, const struct window_event *window)
{
    static const enum input_type types[] = {
        [WINDOW_POINTER] = INPUT_POINT,
        [WINDOW_PRESS] = INPUT_PRESS,
        [WINDOW_RELEASE] = INPUT_RELEASE,
    };
    struct live *live = context;

    if (window->type == WINDOW_CLOSED) {
        sd_event_exit(live->daemon.loop, EXIT_SUCCESS);
        return;
    }
    on_input(live, &(struct player_event){
                       .type = types[window->type],
                       .time = clock_now(),
                       .code = window->code,
                       .at = window->at,
                   });
}

static void on_display(void *context)
{
    struct live *live = context;

    picture_fit_display(&live->daemon);
}

static void on_frame(void *context, usec shown_at)
{
    struct live *live = context;
    struct daemon *daemon = &live->daemon;
    struct ticks_due due =
        ticker_frame(&live->ticker, shown_at, display_info(daemon->display)->refresh_mhz);

    if (daemon->devices)
        input_devices_drain(daemon->devices);
    for (int i = 0; i < due.count; i++)
        daemon_tick(daemon);
    if (!lookout_holds_frame(live->lookout, daemon->kiosk, daemon->renderer))
        picture_draw(daemon, due.lag);
    lookout_scan(live->lookout, daemon->kiosk, daemon->renderer);
}

static bool take_controls(struct live *live, struct error *err)
{
    struct daemon *daemon = &live->daemon;
    struct input_options options = {
        .grab = true,
        .stored_calibration = records_calibration,
        .context = daemon,
    };

    if (!display_info(daemon->display)->local)
        return true;
    live->console = console_take(daemon->options->lock_console);
    daemon->devices =
        input_devices_open(daemon->loop, &options, (struct input_sink){ on_input, live }, err);
    return daemon->devices != NULL;
}

/* SIGHUP asks a daemon to reload, but also says that its terminal has gone. */
static int on_hangup(sd_event_source *source, const struct signalfd_siginfo *info, void *context)
{
    struct live *live = context;

    (void)source, (void)info;
    if (live->had_terminal && !isatty(STDIN_FILENO))
        return sd_event_exit(live->daemon.loop, EXIT_SUCCESS);
    daemon_reload(&live->daemon);
    return 0;
}

static int on_second(sd_event_source *source, uint64_t now, void *context)
{
    struct live *live = context;

    (void)now;
    tzset(); /* the operator may have changed the time zone */
    daemon_keep_house(&live->daemon);
    sd_event_source_set_time_relative(source, USEC_PER_SECOND);
    return sd_event_source_set_enabled(source, SD_EVENT_ONESHOT);
}

/* Call before any thread starts, so that only the loop receives them. */
static void block_signals(void)
{
    sigset_t blocked;

    sigemptyset(&blocked);
    sigaddset(&blocked, SIGTERM);
    sigaddset(&blocked, SIGINT);
    sigaddset(&blocked, SIGHUP);
    sigprocmask(SIG_BLOCK, &blocked, NULL);
}

static bool run_loop(struct live *live, struct error *err)
{
    sd_event *loop = live->daemon.loop;
    int result = sd_event_set_watchdog(loop, true);

    /* Without a handler, a signal ends the loop. */
    if (result >= 0)
        result = sd_event_add_signal(loop, NULL, SIGTERM, NULL, NULL);
    if (result >= 0)
        result = sd_event_add_signal(loop, NULL, SIGINT, NULL, NULL);
    if (result >= 0)
        result = sd_event_add_signal(loop, NULL, SIGHUP, on_hangup, live);
    if (result >= 0)
        result = sd_event_add_time_relative(loop, NULL, CLOCK_MONOTONIC, 0, 0, on_second, live);
    if (result >= 0) {
        sd_notify(false, "READY=1");
        result = sd_event_loop(loop);
        sd_notify(false, "STOPPING=1");
    }
    return result >= 0 || error_set(err, "the event loop failed: %s", strerror(-result));
}

int live_run(const struct options *options)
{
    struct live *live = allocate(1, sizeof(*live));
    struct display_listener listener = { live, on_display, on_frame, on_window };
    struct error err;

    block_signals();
    live->had_terminal = isatty(STDIN_FILENO);
    live->lookout = lookout_create();

    bool ran = daemon_open(&live->daemon, options, listener, &err) && take_controls(live, &err) &&
               run_loop(live, &err);

    daemon_close(&live->daemon);
    console_release(live->console);
    lookout_destroy(live->lookout);
    free(live);
    if (!ran)
        log_error("%s", err.message);
    return ran ? EXIT_SUCCESS : EXIT_FAILURE;
}
