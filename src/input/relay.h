/*
 * Reads a node on a thread of its own. The kernel queues only 64 events for a
 * keyboard, and drops them all at the next: a fifth of a second of coin
 * pulses. A relay holds 1,300 pulses until the loop comes back.
 */
#pragma once

#include "base/error.h"
#include "input/evdev.h"
#include "scene/input.h"

struct relay;

/* `evdev` is the thread's until relay_stop(). Events are marked as coming from `device`. */
struct relay *relay_start(struct libevdev *evdev, int device, struct error *err);
/* Delivers the rest, and releases whatever is held. With no `sink.take`, it discards them. */
void relay_stop(struct relay *relay, struct input_sink sink);

/* Readable when there is something to deliver. */
int relay_fd(const struct relay *relay);
/* Delivers all that is waiting. False once the node is gone. */
bool relay_deliver(struct relay *relay, struct input_sink sink);
