/* A thread for one slow job at a time, so that it costs no frame. */
#pragma once

#include <systemd/sd-event.h>

#include "base/error.h"

struct worker;

/* A job goes through `work` on the thread, and is then given to `done` from the loop. */
struct worker *worker_create(sd_event *loop, void (*work)(void *job),
                             void (*done)(void *context, void *job), void *context,
                             struct error *err);
/* Waits for the job in hand, and returns it, or NULL, in place of calling `done`. Accepts NULL. */
void *worker_destroy(struct worker *worker);

/* The job in hand, or NULL. */
void *worker_job(const struct worker *worker);
/* Only while it has none. */
void worker_start(struct worker *worker, void *job);
