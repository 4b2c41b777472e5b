/* Coins, credits and plays. Every booking is a difference, so they add up in any order. */
#pragma once

#include "base/books.h"
#include "store/store.h"

/* Booked wholly or not at all. */
struct booking {
    int64_t at;             /* Unix time */
    const char *game;       /* NULL for what concerns no game */
    struct figures figures; /* one below zero counts as zero */
    struct till change;
};

void store_book(struct store *store, const struct booking *booking);

/* False while the database could not be read yet; `till` then holds only this run's bookings. */
bool store_read_till(struct store *store, struct till *till);

/* Of one game, or of the whole cabinet for NULL. */
void store_read_books(struct store *store, const char *game, int64_t now,
                      struct books_summary *summary);

/* Starts the period totals again from zero. Nothing resets the lifetime ones. */
void store_new_period(struct store *store, int64_t now);
