#include "input/node.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

struct libevdev *node_open(const char *path, struct error *err)
{
    int fd = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC | O_NOCTTY);

    if (fd < 0) {
        const char *advice = errno == EACCES ? " (this user must be in the group input)" : "";

        error_set(err, "cannot open it: %s%s", strerror(errno), advice);
        return NULL;
    }

    struct libevdev *evdev = evdev_create();
    int result = libevdev_set_fd(evdev, fd);

    if (result == 0)
        result = libevdev_set_clock_id(evdev, CLOCK_MONOTONIC);
    if (result < 0) {
        error_set(err, "it does not answer as a /dev/input/event* device: %s", strerror(-result));
        libevdev_free(evdev);
        close(fd);
        return NULL;
    }
    return evdev;
}

void node_close(struct libevdev *evdev)
{
    if (!evdev)
        return;
    close(libevdev_get_fd(evdev));
    libevdev_free(evdev);
}

/* After SYN_DROPPED, libevdev makes up the events that lead to the device's present state. */
static void catch_up(struct libevdev *evdev, struct decoder *decoder, usec time)
{
    struct input_event event;

    while (libevdev_next_event(evdev, LIBEVDEV_READ_FLAG_SYNC, &event) == LIBEVDEV_READ_STATUS_SYNC)
        decoder_feed(decoder, &event);
    /* Protocol A has no state to ask for. This empty frame lifts its fingers. */
    event = evdev_event(time, EV_SYN, SYN_REPORT, 0);
    decoder_feed(decoder, &event);
}

bool node_read(struct libevdev *evdev, struct decoder *decoder)
{
    struct input_event event;
    int status;

    while ((status = libevdev_next_event(evdev, LIBEVDEV_READ_FLAG_NORMAL, &event)) >= 0) {
        decoder_feed(decoder, &event);
        if (status == LIBEVDEV_READ_STATUS_SYNC)
            catch_up(evdev, decoder, evdev_time(&event));
    }
    return status == -EAGAIN || status == -EINTR;
}

void node_identity(const struct libevdev *evdev, char *buffer, size_t size)
{
    const char *serial = libevdev_get_uniq(evdev);

    snprintf(buffer, size, "%04x:%04x:%04x:%s:%s", libevdev_get_id_bustype(evdev),
             libevdev_get_id_vendor(evdev), libevdev_get_id_product(evdev), serial ? serial : "",
             libevdev_get_name(evdev));
    evdev_make_printable(buffer);
}

bool node_udev_calibration(sd_device *listing, struct calibration *out, struct error *err)
{
    const char *text;

    *out = CALIBRATION_NONE;
    if (sd_device_get_property_value(listing, "LIBINPUT_CALIBRATION_MATRIX", &text) < 0 ||
        calibration_parse(text, out))
        return true;
    return error_set(err, "ignoring LIBINPUT_CALIBRATION_MATRIX \"%s\": expected six numbers",
                     text);
}
