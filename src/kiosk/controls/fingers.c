#include "kiosk/controls/fingers.h"

enum {
    TREMBLE = 8,        /* units */
    TAKEOVER_DRAG = 30, /* further than a palm shifts as it settles */
    PAUSE_TICKS = SECONDS(0.3),
    RESTING_TICKS = SECONDS(1),
    STUCK_TICKS = SECONDS(10),
    TAP_TICKS = SECONDS(0.5),
};

static struct contact *find(struct fingers *fingers, const struct player_event *event)
{
    for (struct contact *c = fingers->contacts; c < fingers->contacts + MAX_CONTACTS; c++)
        if (c->down && c->device == event->device && c->id == event->id)
            return c;
    return NULL;
}

/* When every place is taken, the contact that has lain still the longest gives way. */
static struct contact *make_room(struct fingers *fingers)
{
    struct contact *stillest = fingers->contacts;

    for (struct contact *c = fingers->contacts; c < fingers->contacts + MAX_CONTACTS; c++) {
        if (!c->down)
            return c;
        if (c->moved_tick < stillest->moved_tick)
            stillest = c;
    }
    return stillest;
}

static bool driver_still_for(const struct fingers *fingers, int ticks, int64_t now)
{
    return !fingers->driver || now - fingers->driver->moved_tick >= ticks;
}

static struct finger_news land(struct fingers *fingers, const struct player_event *event,
                               int64_t tick)
{
    if (ghosts_landing(&fingers->ghosts, event->at, tick))
        return (struct finger_news){ 0 };

    struct contact *contact = find(fingers, event);

    if (!contact)
        contact = make_room(fingers);
    if (driver_still_for(fingers, STUCK_TICKS, tick))
        fingers->driver = contact;
    *contact = (struct contact){
        .down = true,
        .device = event->device,
        .id = event->id,
        .at = event->at,
        .landed_at = event->at,
        .anchor = event->at,
        .landed_tick = tick,
        .moved_tick = tick,
    };
    return (struct finger_news){ true, contact == fingers->driver ? contact : NULL };
}

static struct finger_news move(struct fingers *fingers, struct contact *contact, struct vec to,
                               int64_t tick)
{
    float step = vec_distance(contact->anchor, to);
    bool deliberate = step > TREMBLE;

    if (contact->dragged > 0)
        contact->dragged += vec_distance(contact->at, to);
    else if (deliberate)
        contact->dragged = step - TREMBLE;
    contact->at = to;

    if (deliberate) {
        contact->anchor = to;
        contact->moved_tick = tick;
        if (vec_distance(contact->landed_at, to) > TAKEOVER_DRAG &&
            driver_still_for(fingers, PAUSE_TICKS, tick))
            fingers->driver = contact;
    }
    /* A stuck contact trembles, which must not pull the avatar away from the keys. */
    bool steers = contact == fingers->driver && tick - contact->moved_tick < RESTING_TICKS;

    return (struct finger_news){ deliberate, steers ? contact : NULL };
}

static struct finger_news lift(struct fingers *fingers, struct contact *contact, int64_t tick)
{
    contact->down = false;
    if (contact == fingers->driver) {
        fingers->driver = NULL;
        return (struct finger_news){ 0 };
    }
    /* A tap beside a resting contact shows that the resting one is not the player. */
    if (fingers->driver && tick - contact->landed_tick < TAP_TICKS &&
        driver_still_for(fingers, RESTING_TICKS, tick)) {
        fingers->driver = NULL;
        return (struct finger_news){ .steering = contact };
    }
    return (struct finger_news){ 0 };
}

struct finger_news fingers_take(struct fingers *fingers, const struct player_event *event,
                                int64_t tick)
{
    if (event->type == INPUT_DOWN)
        return land(fingers, event, tick);

    struct contact *contact = find(fingers, event);

    if (!contact)
        return (struct finger_news){ 0 };
    return event->type == INPUT_MOVE ? move(fingers, contact, event->at, tick)
                                     : lift(fingers, contact, tick);
}

struct vec contact_pointer(const struct contact *contact, float lead, struct vec field)
{
    /* The lead grows gently, and shrinks again at the bottom so that the corners stay in reach. */
    float room_below = fmaxf(0, field.y - contact->at.y - TREMBLE);

    return vec_offset(contact->at, 0, -fminf(lead, fminf(contact->dragged / 2, room_below)));
}
