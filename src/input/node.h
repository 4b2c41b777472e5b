/* One live /dev/input/event* node. */
#pragma once

#include <systemd/sd-device.h>

#include "base/error.h"
#include "input/decoder.h"

/* Non-blocking, and timed by CLOCK_MONOTONIC. The error does not repeat the path. */
struct libevdev *node_open(const char *path, struct error *err);
void node_close(struct libevdev *evdev);

/* Feeds the decoder all that is waiting. False once the node is gone. */
bool node_read(struct libevdev *evdev, struct decoder *decoder);

/* Names the model and serial number but not the port, so that a calibration follows its panel. */
void node_identity(const struct libevdev *evdev, char *buffer, size_t size);

/* udev's LIBINPUT_CALIBRATION_MATRIX. Without one, or with a bad one, gives CALIBRATION_NONE. */
bool node_udev_calibration(sd_device *listing, struct calibration *out, struct error *err);
