/*
 * Puts another file in the database's place: the automatic backup when it is
 * damaged, or one that the operator has brought. The newcomer is completed
 * under another name, and one rename then decides the matter, so a power cut
 * leaves either the old database or the new one. The old one is kept aside.
 */
#pragma once

#include "store/cache.h"
#include "store/folder.h"
#include "store/queue.h"

/* What this run knows of a damaged database. */
struct recollection {
    const struct queue *queue;
    int64_t run;
    int64_t saved;  /* the last write that it held */
    int64_t loaded; /* the last one that `books` includes */
    bool has_books;
    struct cached_books books;
};

/* The database is closed. `report` says what was done or, on failure, what stood in the way. */
bool replace_damaged(const struct folder *folder, const struct recollection *known,
                     struct error *report);

/* Gives INCOMING_FILE all that a restore must not change. Close `live`, and finish. */
bool replace_with_incoming(const struct folder *folder, sqlite3 *live, struct error *err);

/* Call before opening the database. Sets `former` if it has set one aside. */
bool replacement_finish(const struct folder *folder, struct file_path *former, struct error *err);
