/*
 * Stands in for the kernel and libevdev's reader when events come from a
 * recording: it keeps the device's state, and feeds the decoder.
 */
#pragma once

#include "input/decoder.h"

/* Set the first two, and zero the rest. */
struct playback {
    struct libevdev *evdev;
    struct decoder *decoder;
    int slot;
    bool dropping; /* the broken frame after a SYN_DROPPED */
};

void playback_feed(struct playback *playback, const struct input_event *event);
