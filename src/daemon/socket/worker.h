/* A thread for the slow part of one command at a time, so that it costs no frame. */
#pragma once

#include <systemd/sd-event.h>

#include "base/error.h"

struct call;
struct worker;

/* `done` is called from the loop, with a call that has been through call_work(). */
struct worker *worker_create(sd_event *loop, void (*done)(void *context, struct call *call),
                             void *context, struct error *err);
/* Waits for the call in hand, and discards it. Accepts NULL. */
void worker_destroy(struct worker *worker);

/* The call in hand, or NULL. */
struct call *worker_call(const struct worker *worker);
/* Only while it has none. */
void worker_start(struct worker *worker, struct call *call);
