/*
 * The contacts on the glass, and which one steers. A resting palm or a stuck
 * contact neither takes control nor keeps it from a finger that moves.
 */
#pragma once

#include "kiosk/controls/ghosts.h"
#include "scene/input.h"

enum { MAX_CONTACTS = 24 };

struct contact {
    bool down;
    int device, id;
    struct vec at, landed_at;
    struct vec anchor; /* where it last moved on purpose, rather than trembled */
    float dragged;
    int64_t landed_tick, moved_tick;
};

/* All zero is bare glass. */
struct fingers {
    struct contact contacts[MAX_CONTACTS];
    struct contact *driver;
    struct ghosts ghosts;
};

struct finger_news {
    bool deliberate;                /* a person did this */
    const struct contact *steering; /* the contact that the avatar should now go to, or NULL */
};

/* Takes an INPUT_DOWN, INPUT_MOVE or INPUT_UP in playfield units. */
struct finger_news fingers_take(struct fingers *fingers, const struct player_event *event,
                                int64_t tick);

/*
 * Where a contact points: at itself when it taps, and up to `lead` units above
 * as it drags, so that the finger does not hide the avatar.
 */
struct vec contact_pointer(const struct contact *contact, float lead, struct vec field);
