/*
 * The writes that the screen may not show yet, since a power cut would take
 * them back. Each waits until the disk has been tried, or for a quarter of a second.
 */
#pragma once

#include "base/books.h"
#include "base/clock.h"

/* More than three switches can pulse in that time. */
enum { MAX_UNSAVED = 128 };

/* All zero holds nothing back. */
struct unsaved {
    int64_t last_noted;
    int count;
    struct unsaved_write {
        int64_t number; /* the store's */
        usec due;
        bool booking;
        struct till change;
    } writes[MAX_UNSAVED]; /* oldest first */
};

/* Notes the writes up to `number`: a booking and its `change`, or for NULL anything else. */
void unsaved_note(struct unsaved *unsaved, int64_t number, const struct till *change, usec now);
void unsaved_release(struct unsaved *unsaved, int64_t last_tried, usec now);

/* Whether anything waits that is not a booking: a score, a name, a setting. */
bool unsaved_has_records(const struct unsaved *unsaved);
/* The till as it was before the bookings that wait. */
struct till unsaved_withhold(const struct unsaved *unsaved, struct till till);
