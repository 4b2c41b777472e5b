/*
 * The slow jobs, which read a whole database through a connection of their
 * own: checking it, copying it, and replacing it when it is damaged.
 */
#pragma once

#include <pthread.h>

#include "store/folder.h"
#include "store/sql.h"

/* Lets one thread stop another's job. */
struct cancel {
    pthread_mutex_t lock;
    bool asked;
    sqlite3 *reader;
};

/* While this is set, jobs give up soon, and their outcome means nothing. */
void backup_set_cancelled(struct cancel *cancel, bool asked);

/* DAMAGED is always said of the live database. */
enum outcome backup_check(const struct folder *folder, struct cancel *cancel, struct error *err);
/* Only a sound database replaces the last backup. */
enum outcome backup_make(const struct folder *folder, struct cancel *cancel, struct error *err);

/*
 * Sets the closed database aside, and puts the backup in its place if there is
 * a sound one. `report` says what was done or, on failure, what stood in the way.
 */
bool backup_restore(const struct folder *folder, struct error *report);
/* Call before opening the database: completes a restore that a power cut interrupted. */
bool backup_finish_restore(const struct folder *folder, struct error *err);
