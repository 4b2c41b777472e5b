/* Every evdev device on the machine, found at the start and as they are plugged in. */
#pragma once

#include <systemd/sd-event.h>

#include "base/calibration.h"
#include "base/error.h"
#include "scene/input.h"

struct input_options {
    bool grab; /* keep keys from the console */
    /* May be NULL. What it finds wins over udev's LIBINPUT_CALIBRATION_MATRIX. */
    bool (*stored_calibration)(void *context, const char *identity, struct calibration *out);
    void *context;
};

struct input_device_info {
    int device; /* as in its events: from 1 up, and never used again */
    char path[32];
    char name[128];
    char identity[160];    /* the same after a restart, and in another port */
    const char *kind;      /* "touchscreen", "mouse", "keyboard", ... */
    char passed_over[128]; /* why it is not used; empty when it is */
};

struct input_devices;

/* Having no device yet is not a failure. */
struct input_devices *input_devices_open(sd_event *loop, const struct input_options *options,
                                         struct input_sink sink, struct error *err);
void input_devices_close(struct input_devices *devices);

/* Delivers whatever is waiting, so that a frame shows the latest input. */
void input_devices_drain(struct input_devices *devices);

/* Asks `stored_calibration` again for every device. */
void input_devices_recalibrate(struct input_devices *devices);

/* NULL past the last. */
const struct input_device_info *input_devices_info(const struct input_devices *devices, int index);
