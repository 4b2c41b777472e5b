/*
 * Decides when to draw. A frame starts as late before its vertical blank as
 * recent frames' costs allow, so that it shows the freshest input. The pacer
 * reads no clock: tests and benchmarks drive it with times of their own.
 *
 *     slot = pacer_next(&pacer, now);     sleep until slot.start_at, then draw
 *     pacer_presented(&pacer, now);       unless nothing was drawn
 *     pacer_shown(&pacer, vblank, now);   when the flip is reported
 */
#pragma once

#include "base/util.h"

enum { PACER_HISTORY = 120 };

struct frame_slot {
    usec start_at, shown_at;
};

/* Declared here so that it can be embedded; its members are private. */
struct pacer {
    int64_t period_ns;
    int64_t vblank_ns;      /* the blank that the latest slot aims at, or that showed it */
    bool locked;            /* to a real vertical blank */
    struct frame_slot slot; /* the latest */
    usec margin;
    usec costs[PACER_HISTORY]; /* a ring */
    int newest_cost;
};

struct pacer pacer_start(int refresh_mhz, usec now);

/* The next frame: a whole number of refreshes after the last, and one where there is time. */
struct frame_slot pacer_next(struct pacer *pacer, usec now);
void pacer_presented(struct pacer *pacer, usec now);
/* `vblank` is the driver's stamp. One that cannot be true, such as 0, is ignored. */
void pacer_shown(struct pacer *pacer, usec vblank, usec now);
