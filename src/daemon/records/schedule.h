/* What the calendar decides: opening and closing, and when the tables start afresh. */
#pragma once

#include <stdbool.h>

struct daemon;

enum opening { OPENING_BY_HOURS, OPENING_OPEN, OPENING_CLOSED };

struct schedule {
    enum opening by_hand; /* holds until the hours next open or close the kiosk */
    bool hours_said_open;
};

/* Call once a second, and when the settings change. */
void schedule_update(struct daemon *daemon);
void schedule_override(struct daemon *daemon, enum opening opening);
