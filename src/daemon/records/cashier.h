/* Turns coins into credits and credits into plays, as bookings. */
#pragma once

#include "kiosk/request.h"

struct daemon;

/* All zero has booked nothing. */
struct cashier {
    bool refunded; /* the game that the last run left unfinished */
    int staked;    /* by this run */
};

/* REQUEST_COIN, REQUEST_START_PLAY or REQUEST_END_PLAY. */
void cashier_serve(struct daemon *daemon, const struct request *request);
/* Empties the till, but for the stake of a game in progress. */
void cashier_clear(struct daemon *daemon);
/* Call when the store or the settings have changed. */
void cashier_update(struct daemon *daemon);
