/*
 * Turns one device's evdev events into what the player did. Live devices,
 * recordings and `inspect-input` all go through it. It acts at each SYN_REPORT
 * and reads axes from the libevdev, which must already reflect every event fed.
 */
#pragma once

#include "base/calibration.h"
#include "input/evdev.h"
#include "scene/input.h"

struct decoder;

struct decoder_options {
    int device; /* marks its events */
    struct input_sink sink;
    /* For diagnosis: also report a touchpad's fingers, which are not places on the screen. */
    bool touchpad_fingers;
};

struct decoder *decoder_create(const struct libevdev *evdev, const struct decoder_options *options);
void decoder_destroy(struct decoder *decoder);

void decoder_calibrate(struct decoder *decoder, const struct calibration *calibration);
void decoder_feed(struct decoder *decoder, const struct input_event *event);

/* Lifts every contact, releases every key and centres the stick. */
void decoder_release_all(struct decoder *decoder, usec time);
