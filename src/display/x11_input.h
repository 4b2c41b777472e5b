/* Turns an X window's events into evdev codes, without auto-repeat and with nothing left held. */
#pragma once

#include <linux/input-event-codes.h>
#include <xcb/xcb.h>

#include "display/output.h"

struct x11_input {
    const struct output_host *host;
    struct vec at;
    bool held[KEY_CNT];
    /* A release that is kept back in case it is the first half of a repeat; 0 for none. */
    int released;
    xcb_timestamp_t released_at;
};

/* Ignores events that are not input. `window` gives the size that positions are a share of. */
void x11_input_handle(struct x11_input *input, const xcb_generic_event_t *event,
                      const struct pixels *window);
/* Call when no more events are waiting. */
void x11_input_flush(struct x11_input *input);

/* Without the bit that marks events which another client sent. */
static inline int x11_event_type(const xcb_generic_event_t *event)
{
    return event->response_type & 0x7f;
}
