/* One direction from a joystick's main stick and its hats. */
#pragma once

#include "input/evdev.h"

/* Zero is at rest. An axis stays so until it reports: before that, the kernel's 0 is no reading. */
struct stick {
    struct vec axes;
    struct vec hats[4];
};

void stick_feed(struct stick *stick, const struct libevdev *evdev, const struct input_event *event);

/* Each axis runs from -1 to 1. A hat wins over the stick. */
struct vec stick_direction(const struct stick *stick);
