/*
 * Random visitors at made-up devices, which go through the real decoder. They
 * come in spells: they mash, play, lean on things, pull plugs, pay, and walk
 * off, leaving some things held down. The same seed gives the same crowd.
 */
#pragma once

#include "base/rng.h"
#include "input/playback.h"
#include "kiosk/kiosk.h"

enum { CROWD_FINGERS = 10, CROWD_KEYS = 8 };

enum port { PORT_PANEL, PORT_KEYBOARD, PORT_MOUSE, PORT_GAMEPAD, PORT_COINS, PORT_COUNT };

enum mood { MOOD_AWAY, MOOD_MASHING, MOOD_CHOOSING, MOOD_TYPING, MOOD_LEANING, MOOD_COUNT };

struct crowd {
    struct rng rng;
    struct input_sink sink;
    usec now;
    enum mood mood;
    int mood_ticks; /* left of it; when away, counted from the return of attract mode */

    struct playback ports[PORT_COUNT]; /* all zero while unplugged */
    struct crowd_finger {
        int ticks; /* until it lifts; 0 while it is up */
        struct vec at, drift;
    } fingers[CROWD_FINGERS];
    int keys[CROWD_KEYS]; /* held, or 0 */
    struct {
        int code, edges; /* left to come */
        usec next, width;
    } train;

    int plugs, touches;
    int64_t coins[2]; /* pulses, by slot */
};

void crowd_start(struct crowd *crowd, uint64_t seed, struct input_sink sink);
/* Does what they do in the tick up to `now`. They see only where the kiosk's buttons are. */
void crowd_tick(struct crowd *crowd, const struct kiosk *kiosk, usec now);
/* Unplugs everything. */
void crowd_leave(struct crowd *crowd);
