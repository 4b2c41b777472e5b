/* The state folder: its files' names, its lock, and renames that survive a power cut. */
#pragma once

#include <limits.h>
#include <stdint.h>

#include "base/error.h"

#define DATABASE_FILE "mousehole.db"
#define BACKUP_FILE "backup.db"
#define PARTIAL_FILE "copy.partial"
#define INCOMING_FILE "incoming.partial"
#define OUTGOING_FILE "outgoing.partial"

struct folder {
    char path[PATH_MAX];
    int fd; /* holds the lock; -1 until then */
};

struct file_path {
    char text[PATH_MAX + NAME_MAX + 1];
};

enum claim { CLAIM_HELD, CLAIM_TAKEN, CLAIM_FAILED };

void folder_init(struct folder *folder, const char *path);
/* Creates and locks the folder, unless that is done. It is TAKEN when another kiosk has it. */
enum claim folder_claim(struct folder *folder, struct error *err);
void folder_release(struct folder *folder);

struct file_path folder_path(const struct folder *folder, const char *name);
/*
 * The path of a file that SQLite is to write. If absent it is made empty and private,
 * whatever the umask, since a database holds the PIN. Its journals take after it.
 */
struct file_path folder_private_path(const struct folder *folder, const char *name);
/* In bytes, or -1 when there is no such file. */
int64_t folder_file_size(const struct folder *folder, const char *name);

/* Flushes a closed file to disk, and then gives it a new name. */
bool folder_publish(const struct folder *folder, const char *from, const char *to,
                    struct error *err);

/* Renames a closed database and its journals to NAME.FATE-N, and returns that in `aside`. */
bool folder_set_aside(const struct folder *folder, const char *name, const char *fate,
                      struct file_path *aside, struct error *err);
/* Removes an unfinished copy of a database, with its journals. */
void folder_discard(const struct folder *folder, const char *name);
