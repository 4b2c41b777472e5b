/*
 * The whole history, for the operator: hourly books, backups and restores.
 * These calls use the disk and take seconds on a large database, so they are
 * for another thread than the frame's. They take turns among themselves.
 */
#pragma once

#include "base/books.h"
#include "store/folder.h"
#include "store/store.h"

/* Ten years of 1,000 plays a day take about an eighth of this. */
#define MAX_BACKUP_BYTES (INT64_C(2) << 30)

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

/* Returns the descriptor of a checked copy of the database, which has no name, or -1. */
int store_export(struct store *store, struct error *err);

/*
 * Takes scores, moderation, calibrations and the menu's shelf from a backup, and
 * whatever its books have that ours lack. The till stays. A refused file changes
 * nothing. `former` is where the replaced database is kept.
 */
bool store_import(struct store *store, int fd, struct file_path *former, struct error *err);

/* From any thread, before closing: makes a backup or a restore give up if it still can. */
void store_cancel_archiving(struct store *store);
