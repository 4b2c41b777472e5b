/* Input devices made up as data, and a transcript of what the decoder makes of their events. */
#pragma once

#include "input/playback.h"

struct gadget_axis {
    int code, minimum, maximum, flat;
};

/* Each list ends at its first zeroed entry. */
struct gadget {
    int bus; /* USB unless given */
    int product;
    const char *phys;
    int property; /* an INPUT_PROP_ other than POINTER */
    int keys[12];
    struct gadget_axis axes[10];
    bool relative, wheel;
};

extern const struct gadget gadget_multitouch, gadget_protocol_a, gadget_single_touch,
    gadget_button_panel, gadget_pen, gadget_touchpad, gadget_mouse, gadget_absolute_mouse,
    gadget_keyboard, gadget_encoder, gadget_gamepad;

struct libevdev *gadget_create(const struct gadget *gadget);

/* Events in words, as "down 0 0.50 0.25, up 0 0.50 0.25, press KEY_5". */
struct transcript {
    char text[2048], taken[2048];
    struct player_event last;
    int held; /* contacts and keys */
};

struct input_sink transcript_sink(struct transcript *transcript);
/* What has come since the last call. */
const char *transcript_take(struct transcript *transcript);

struct rig {
    struct playback playback;
    struct transcript heard;
    usec time; /* a frame takes 10 ms */
};

struct step {
    int type, code, value;
};

#define AXIS(code, value) ((struct step){ EV_ABS, code, value })
#define KEY(code, value) ((struct step){ EV_KEY, code, value })
#define REL(code, value) ((struct step){ EV_REL, code, value })
#define SYN(code) ((struct step){ EV_SYN, code, 0 })
#define SLOT(slot) AXIS(ABS_MT_SLOT, slot)
#define TRACK(id) AXIS(ABS_MT_TRACKING_ID, id)
#define AT(x, y) AXIS(ABS_X, x), AXIS(ABS_Y, y)
#define MT_AT(x, y) AXIS(ABS_MT_POSITION_X, x), AXIS(ABS_MT_POSITION_Y, y)

/* Sends the steps and a SYN_REPORT, and gives the transcript of what came of them. */
#define FRAME(rig, ...)                                                                            \
    rig_send(rig, (const struct step[]){ __VA_ARGS__ __VA_OPT__(, ) SYN(SYN_REPORT) })
#define assert_frame(rig, expected, ...) assert_string_equal(FRAME(rig, __VA_ARGS__), expected)

struct rig *rig_create(const struct gadget *gadget);
void rig_destroy(struct rig *rig);
/* Sends up to and including the first SYN_REPORT. */
const char *rig_send(struct rig *rig, const struct step *steps);
