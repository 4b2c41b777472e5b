#include "kiosk/controls/switches.h"

/* The fastest coin validators leave 10 ms between pulses, which USB polling can shorten to 8. */
enum { LONGEST_BOUNCE = 6 * USEC_PER_MSEC };

bool switches_pulse(struct switches *switches, const struct player_event *event)
{
    struct cabinet_switch now = { event->device, event->code, event->type == INPUT_PRESS,
                                  event->time };
    struct cabinet_switch *oldest = switches->known;

    for (struct cabinet_switch *s = switches->known; s < switches->known + MAX_SWITCHES; s++) {
        if (s->device == now.device && s->code == now.code) {
            bool pulse =
                now.closed && !s->closed && now.changed_at - s->changed_at > LONGEST_BOUNCE;

            if (now.closed != s->closed)
                *s = now;
            return pulse;
        }
        if (oldest->code && (!s->code || s->changed_at < oldest->changed_at))
            oldest = s;
    }
    *oldest = now;
    return now.closed;
}
