/*
 * The screen, whichever way it is reached. A display outlives its hardware:
 * it finds a screen, loses it and finds another by itself, on the event loop.
 */
#pragma once

#include <systemd/sd-event.h>

#include "base/error.h"
#include "base/pixels.h"

enum display_kind { DISPLAY_AUTO, DISPLAY_DRM, DISPLAY_FBDEV, DISPLAY_X11, DISPLAY_HEADLESS };

/* In the order of enum display_kind, ending with NULL. */
extern const char *const display_kind_names[];

struct display_options {
    enum display_kind kind;
    int width, height;     /* from --size; 0 for the backend's choice */
    const char *device;    /* such as /dev/dri/card1 or /dev/fb0; "" to choose */
    const char *connector; /* such as HDMI-A-1; "" to choose */
    const char *mode;      /* such as 1920x1080 or 1920x1080@50; "" to choose */
    bool unpaced;          /* a script drives the frames, so `frame` is never called */
};

struct display_info {
    const char *backend;
    bool connected;
    bool local;              /* the machine's own screen, whose controls are evdev devices */
    int width, height;       /* of the last screen, while none is connected; 0 before the first */
    int width_mm, height_mm; /* 0 when unknown */
    int refresh_mhz;
    int rotation;     /* what the panel's own orientation asks for, in degrees clockwise */
    char name[128];   /* "/dev/dri/card0 HDMI-A-1" */
    char notes[2048]; /* what was passed over and why, or why there is no screen; one a line */
};

/* What happens in a desktop window. */
struct window_event {
    enum { WINDOW_POINTER, WINDOW_PRESS, WINDOW_RELEASE, WINDOW_CLOSED } type;
    struct vec at; /* from 0 to 1 */
    int code;      /* an evdev KEY_ or BTN_ code */
};

struct display_listener {
    void *context;
    /* display_info() is new. Not called from within display_open(). */
    void (*changed)(void *context);
    /*
     * Time to draw the frame that will be seen at `shown_at`. Comes once a
     * refresh while a screen is connected and on, whether or not the last one
     * was presented. It may close the display.
     */
    void (*frame)(void *context, usec shown_at);
    void (*window)(void *context, const struct window_event *event);
};

struct display;

/* Having no screen yet is not a failure; a window that cannot be opened is. */
struct display *display_open(sd_event *loop, const struct display_options *options,
                             struct display_listener listener, struct error *err);
void display_close(struct display *display);

const struct display_info *display_info(const struct display *display);

/* Lends the buffer to paint next. False when there is none. Follow with display_present(). */
bool display_acquire(struct display *display, struct pixels *buffer);
void display_present(struct display *display, const struct damage_rects *damage);

/* True when what was last presented is not on the screen, so that even a still frame is needed. */
bool display_is_blank(const struct display *display);

/*
 * Switches the screen off (DPMS) or on again. While it is off, `frame` is not
 * called and no buffer is lent. A window or memory keeps its last picture.
 */
void display_set_power(struct display *display, bool on);
