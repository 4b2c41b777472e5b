/*
 * Decides when the database is checked and backed up. A small one takes a
 * moment, and is dealt with on the spot. A large one gets a thread of its own,
 * so that no score waits for it. All calls come from the writer's thread.
 */
#pragma once

#include "store/folder.h"
#include "store/sql.h"

struct upkeep;

/* `finished` is called from another thread when upkeep_collect() has news. */
struct upkeep *upkeep_create(const struct folder *folder, void (*finished)(void *), void *context);
void upkeep_destroy(struct upkeep *upkeep);

void upkeep_note_change(struct upkeep *upkeep);

/* Starts what is due. A backup is due only straight after a change, or when `closing`. */
void upkeep_start(struct upkeep *upkeep, bool closing);
/* Abandons a job that is running. */
void upkeep_cancel(struct upkeep *upkeep);

/* How the latest job ended. DAMAGED is told once; FAILED until a job succeeds. */
enum outcome upkeep_collect(struct upkeep *upkeep, struct error *err);
