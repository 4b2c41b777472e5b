/* Which screen, mode and pixel format to use, given what the hardware offers. No I/O. */
#pragma once

#include <linux/fb.h>
#include <xf86drmMode.h>

#include "display/notes.h"

/* A connector of some card. */
struct screen_offer {
    char card[64];      /* "/dev/dri/card0" */
    char driver[32];    /* "vc4" */
    char connector[32]; /* "HDMI-A-1" */
    drmModeConnector *state;
    int fd; /* the card's */
    bool in_use;
};

/*
 * Puts the usable offers first, from best to worst, and returns how many they
 * are. `connector` names the only acceptable one, or is "".
 */
int choose_screens(struct screen_offer *offers, int count, const char *connector,
                   struct notes *notes);

/*
 * The index of the best of `count` modes, of which there is at least one.
 * `wanted` is "", WxH or WxH@HZ; if it cannot be had, `notes` lists what can.
 */
int choose_mode(const drmModeModeInfo *modes, int count, const char *wanted, struct notes *notes);

/* Vertical blanks in a thousand seconds. */
int mode_refresh_mhz(const drmModeModeInfo *mode);

/* The bit of `possible` to use: `current`, to spare a flicker, or else the first. -1 for none. */
int choose_crtc(uint32_t possible, int current);

/* Degrees clockwise for a value of the "panel orientation" property. */
int rotation_for_orientation(const char *orientation);

/* False for layouts that the renderer cannot paint, such as palettes. */
bool choose_fbdev_format(const struct fb_fix_screeninfo *fixed,
                         const struct fb_var_screeninfo *variable, enum pixel_format *format);
