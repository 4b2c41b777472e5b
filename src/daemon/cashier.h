/*
 * Turns coins into credits and credits into plays, as bookings. The kiosk is
 * shown a coin once it is on disk, or after a quarter of a second regardless.
 */
#pragma once

#include <systemd/sd-event.h>

#include "kiosk/request.h"

struct daemon;

/* All zero has booked nothing. */
struct cashier {
    bool refunded;            /* the game that the last run left unfinished */
    int staked;               /* by this run */
    sd_event_source *overdue; /* runs while a booking waits for the disk */
};

void cashier_close(struct daemon *daemon);

/* REQUEST_COIN, REQUEST_START_PLAY or REQUEST_END_PLAY. */
void cashier_serve(struct daemon *daemon, const struct request *request);
/* Call when the store or the settings have changed. */
void cashier_update(struct daemon *daemon);
