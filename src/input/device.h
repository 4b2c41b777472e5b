/* One node that the kernel lists: in use, passed over, or waiting to be tried again. */
#pragma once

#include <systemd/sd-device.h>

#include "input/devices.h"

struct device;

/* What all devices share. It outlives them. */
struct device_host {
    sd_event *loop;
    struct input_options options;
    struct input_sink sink;
};

struct device *device_create(const struct device_host *host, sd_device *listing, int number);
void device_destroy(struct device *device);
/* Releases whatever it held, and then destroys it. */
void device_unplug(struct device *device);

bool device_is(const struct device *device, sd_device *listing);
const struct input_device_info *device_info(const struct device *device);

/* Takes udev's latest word, and opens the node if need be. False when it is worth another try. */
bool device_refresh(struct device *device, sd_device *listing);
void device_recalibrate(struct device *device);
/* Makes them count each touch once, if they are two nodes of one panel. */
void device_pair(struct device *a, struct device *b);

void device_read(struct device *device);
