/* How the cabinet is, in plain words: for the service menu, `status` and `metrics`. */
#pragma once

#include "input/devices.h"
#include "kiosk/reports.h"

struct daemon;

enum { MAX_KNOWN_DEVICES = 16 };

/* The controls that have been seen, so that one which goes is missed. */
struct known_devices {
    int count;
    struct input_device_info devices[MAX_KNOWN_DEVICES];
};

/* Call once a second, so that a control is missed even if nobody asked while it was there. */
void health_note_devices(struct daemon *daemon);
void health_describe(struct daemon *daemon, struct health *health);
