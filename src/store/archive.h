/*
 * The operator's backups and restores. These calls use the disk and take seconds
 * on a large database, so they are not for the frame's thread. They take turns.
 */
#pragma once

#include "store/folder.h"
#include "store/store.h"

/* Ten years of 1,000 plays a day take about an eighth of this. */
#define MAX_BACKUP_BYTES (INT64_C(2) << 30)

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
