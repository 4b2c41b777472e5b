/*
 * The books hour by hour, as far back as they go. Like the calls in archive.h,
 * with which it takes turns, this uses the disk and is not for the frame's thread.
 */
#pragma once

#include "base/books.h"
#include "store/store.h"

enum { ALL_DAYS = 0, BOOKED_GAME_SIZE = 32 };

struct booked_hour {
    int day; /* local, as YYYYMMDD */
    int hour;
    char game[BOOKED_GAME_SIZE]; /* only letters, digits and underscores; empty for no game */
    struct figures figures;
};

typedef void hour_reader(const struct booked_hour *hour, void *context);

/* Gives what is on disk of the `days` that end with that of `now`, oldest first. */
bool store_read_hours(struct store *store, int64_t now, int days, hour_reader *read, void *context,
                      struct error *err);
