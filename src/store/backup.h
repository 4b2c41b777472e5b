/*
 * The slow jobs, which read a whole database through a connection of their
 * own: checking it, and copying it.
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

/* Copies the backup to PARTIAL_FILE. With no backup, or a damaged one, there is no such file. */
bool backup_copy_back(const struct folder *folder, struct error *err);

/* Copies one database of the folder, if it is sound, and otherwise leaves no `to`. */
enum outcome backup_copy(const struct folder *folder, const char *from, const char *to,
                         struct cancel *cancel, struct error *err);
/* The thorough check. Returns an SQLite result code. */
int backup_verify(sqlite3 *db, struct cancel *cancel);
