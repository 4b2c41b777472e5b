#include "daemon/doctor/inspect.h"

#include <errno.h>
#include <jansson.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/clock.h"
#include "base/log.h"
#include "input/node.h"
#include "input/playback.h"
#include "input/recording.h"
#include "input/traits.h"

struct inspection {
    const struct libevdev *evdev;
    usec start;
    int write_error; /* an errno */
};

static json_t *json_rounded(double value)
{
    return json_real(round(value * 1e6) / 1e6);
}

static json_t *json_code(int type, int code)
{
    const char *name = libevdev_event_code_get_name(type, code);

    return name ? json_string(name) : json_sprintf("0x%x", code);
}

/* The device's own numbers, which show a wrong range or movement on unexpected axes. */
static json_t *json_axes(const struct libevdev *evdev, const struct player_event *event)
{
    bool slotted = traits_of(evdev).protocol == PROTOCOL_B;
    json_t *axes = json_object();

    for (int code = 0; code <= (slotted ? ABS_MAX : ABS_RESERVED); code++) {
        const char *name = libevdev_event_code_get_name(EV_ABS, code);

        if (!name || !evdev_has_axis(evdev, code) || (slotted && code <= ABS_MT_SLOT))
            continue;

        int value = slotted ? libevdev_get_slot_value(evdev, event->id, code)
                            : libevdev_get_event_value(evdev, EV_ABS, code);

        json_object_set_new(axes, name, json_integer(value));
    }
    return axes;
}

static json_t *json_event(const struct inspection *inspection, const struct player_event *event)
{
    static const char *const types[] = {
        [INPUT_DOWN] = "down",       [INPUT_MOVE] = "move",   [INPUT_UP] = "up",
        [INPUT_POINT] = "point",     [INPUT_NUDGE] = "nudge", [INPUT_PRESS] = "press",
        [INPUT_RELEASE] = "release", [INPUT_STICK] = "stick",
    };
    json_t *line = json_pack("{s:s}", "type", types[event->type]);
    double seconds = (double)(event->time - inspection->start) / USEC_PER_SECOND;

    if (event->type == INPUT_DOWN || event->type == INPUT_MOVE || event->type == INPUT_UP)
        json_object_set_new(line, "id", json_integer(event->id));
    if (event->type == INPUT_PRESS || event->type == INPUT_RELEASE) {
        json_object_set_new(line, "code", json_code(EV_KEY, event->code));
        json_object_set_new(line, "number", json_integer(event->code));
    } else {
        json_object_set_new(line, "x", json_rounded(event->at.x));
        json_object_set_new(line, "y", json_rounded(event->at.y));
    }
    json_object_set_new(line, "time", json_rounded(seconds));
    if (event->type == INPUT_DOWN || event->type == INPUT_MOVE || event->type == INPUT_POINT ||
        event->type == INPUT_STICK)
        json_object_set_new(line, "axes", json_axes(inspection->evdev, event));
    return line;
}

static void print_event(void *context, const struct player_event *event)
{
    struct inspection *inspection = context;
    json_t *line = json_event(inspection, event);

    if (json_dumpf(line, stdout, JSON_COMPACT | JSON_REAL_PRECISION(12)) < 0 ||
        putchar('\n') == EOF || fflush(stdout) == EOF)
        inspection->write_error = errno;
    json_decref(line);
}

static void describe(const struct libevdev *evdev)
{
    static const char *const protocols[] = {
        [PROTOCOL_SINGLE] = "",
        [PROTOCOL_A] = ", multitouch protocol A",
        [PROTOCOL_B] = ", multitouch protocol B",
    };
    struct traits traits = traits_of(evdev);

    log_info("\"%s\" (%04x:%04x): %s%s", libevdev_get_name(evdev), libevdev_get_id_vendor(evdev),
             libevdev_get_id_product(evdev), traits.kind, protocols[traits.protocol]);
    for (int code = 0; code <= ABS_MAX; code++) {
        const struct input_absinfo *axis = libevdev_get_abs_info(evdev, code);
        const char *name = libevdev_event_code_get_name(EV_ABS, code);

        if (axis && name)
            log_info("  %s runs from %d to %d", name, axis->minimum, axis->maximum);
    }
    if (traits.useless)
        log_warning("the kiosk passes it over: %s", traits.useless);
}

static struct decoder *begin(struct inspection *inspection, const struct libevdev *evdev)
{
    struct decoder_options options = {
        .sink = { print_event, inspection },
        .touchpad_fingers = true,
    };

    inspection->evdev = evdev;
    describe(evdev);
    return decoder_create(evdev, &options);
}

static bool inspect_recording(struct inspection *inspection, const char *path, struct error *err)
{
    struct recording *recording = recording_read(path, err);

    if (!recording)
        return false;

    struct playback playback = { recording->evdev, .decoder = begin(inspection, recording->evdev) };
    usec end = 0;

    for (size_t i = 0; i < recording->count && !inspection->write_error; i++) {
        playback_feed(&playback, &recording->events[i]);
        end = evdev_time(&recording->events[i]);
    }
    decoder_release_all(playback.decoder, end);
    decoder_destroy(playback.decoder);
    recording_free(recording);
    return true;
}

static bool is_grabbed(struct libevdev *evdev)
{
    bool grabbed = libevdev_grab(evdev, LIBEVDEV_GRAB) == -EBUSY;

    libevdev_grab(evdev, LIBEVDEV_UNGRAB);
    return grabbed;
}

static void calibrate_as_udev_says(struct decoder *decoder, dev_t number)
{
    struct calibration calibration;
    struct error err;
    sd_device *listing;

    if (sd_device_new_from_devnum(&listing, 'c', number) < 0)
        return;
    if (!node_udev_calibration(listing, &calibration, &err))
        log_warning("%s", err.message);
    decoder_calibrate(decoder, &calibration);
    sd_device_unref(listing);
}

/* Runs until the device is unplugged, or a signal ends the process. */
static bool inspect_device(struct inspection *inspection, const char *path, dev_t number,
                           struct error *err)
{
    inspection->start = clock_now();

    struct libevdev *evdev = node_open(path, err);

    if (!evdev)
        return error_prefix(err, "%s", path);
    if (is_grabbed(evdev))
        log_warning("another program has grabbed %s, so nothing shows until it stops: "
                    "try `systemctl stop mousehole`",
                    path);

    struct decoder *decoder = begin(inspection, evdev);
    struct pollfd node = { .fd = libevdev_get_fd(evdev), .events = POLLIN };

    calibrate_as_udev_says(decoder, number);
    while (!inspection->write_error && node_read(evdev, decoder))
        poll(&node, 1, -1);
    decoder_release_all(decoder, clock_now());
    if (!inspection->write_error)
        log_info("%s is gone", path);
    decoder_destroy(decoder);
    node_close(evdev);
    return true;
}

int inspect_input(const char *path)
{
    struct inspection inspection = { 0 };
    struct error err;
    struct stat file;
    bool live = stat(path, &file) == 0 && S_ISCHR(file.st_mode);
    bool ok = live ? inspect_device(&inspection, path, file.st_rdev, &err)
                   : inspect_recording(&inspection, path, &err);

    if (ok && inspection.write_error)
        ok = error_set(&err, "cannot write the events: %s", strerror(inspection.write_error));
    if (!ok)
        log_error("%s", err.message);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
