/* Reads what evemu-record writes, formats 1.0 to 1.3: a device's description, then its events. */
#pragma once

#include "base/error.h"
#include "input/evdev.h"

enum { MAX_RECORDING_MEGABYTES = 64 };

/* Recordings are timed by the wall clock, which may be set years ahead in the middle of one. */
#define LONGEST_RECORDED_PAUSE (600 * USEC_PER_SECOND)

struct recording {
    struct libevdev *evdev;     /* as described, with nothing held */
    struct input_event *events; /* timed from zero, and never backwards */
    size_t count;
};

/* An error names the file, and the line where there is one. */
struct recording *recording_read(const char *path, struct error *err);
void recording_free(struct recording *recording);
