/*
 * Multitouch protocol A lists every finger anew in each frame, without slots.
 * This gathers a frame's fingers, and mtdev matches them with those of the last.
 */
#pragma once

#include "input/contacts.h"
#include "input/evdev.h"

struct protocol_a;

struct protocol_a *protocol_a_create(const struct libevdev *evdev);
void protocol_a_destroy(struct protocol_a *touch);

void protocol_a_feed(struct protocol_a *touch, const struct input_event *event);
/* Call at SYN_REPORT. */
void protocol_a_finish_frame(struct protocol_a *touch, struct contacts *out);
