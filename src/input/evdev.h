/* Small helpers over libevdev. */
#pragma once

#include <libevdev/libevdev.h>

#include "base/geometry.h"

/* A device with no abilities yet. It does not log, lest a faulty driver flood the journal. */
struct libevdev *evdev_create(void);

/* Names are whatever bytes the firmware holds, and JSON takes only UTF-8. This keeps ASCII. */
void evdev_make_printable(char *name);

static inline usec evdev_time(const struct input_event *event)
{
    return (usec)event->input_event_sec * USEC_PER_SECOND + event->input_event_usec;
}

static inline struct input_event evdev_event(usec time, int type, int code, int value)
{
    return (struct input_event){
        .input_event_sec = time / USEC_PER_SECOND,
        .input_event_usec = time % USEC_PER_SECOND,
        .type = (uint16_t)type,
        .code = (uint16_t)code,
        .value = value,
    };
}

static inline bool evdev_is(const struct input_event *event, int type, int code)
{
    return event->type == type && event->code == code;
}

static inline bool evdev_has_key(const struct libevdev *evdev, int code)
{
    return libevdev_has_event_code(evdev, EV_KEY, code);
}

static inline bool evdev_has_axis(const struct libevdev *evdev, int code)
{
    return libevdev_has_event_code(evdev, EV_ABS, code);
}

/* How many values an axis declares. Never zero, whatever the driver says. */
static inline double evdev_axis_steps(const struct libevdev *evdev, int code)
{
    double low = libevdev_get_abs_minimum(evdev, code);
    double span = libevdev_get_abs_maximum(evdev, code) - low;

    return span < 0 ? span - 1 : span + 1;
}

/* From 0 to 1 over the declared range, which real devices overstep. */
static inline float evdev_axis_share(const struct libevdev *evdev, int code, int value)
{
    double low = libevdev_get_abs_minimum(evdev, code);

    return (float)((value - low) / evdev_axis_steps(evdev, code));
}

/* A multitouch position, as a share of each axis. */
static inline struct vec evdev_finger_place(const struct libevdev *evdev, int x, int y)
{
    return vec(evdev_axis_share(evdev, ABS_MT_POSITION_X, x),
               evdev_axis_share(evdev, ABS_MT_POSITION_Y, y));
}
