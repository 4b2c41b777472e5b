#include "input/protocol_a.h"

#include <mtdev-plumbing.h>
#include <stdlib.h>

enum { MAX_FINGERS = 16, MTDEV_SLOTS = 32 };

struct finger {
    int x, y;
    bool has_x, has_y, lifted;
};

struct slot {
    bool down;
    int serial, x, y;
};

struct protocol_a {
    const struct libevdev *evdev;
    struct mtdev *matcher;
    struct frame {
        struct finger fingers[MAX_FINGERS], next;
        int count;
        bool all_lifted;
    } frame;
    struct slot slots[MTDEV_SLOTS], *slot;
};

struct protocol_a *protocol_a_create(const struct libevdev *evdev)
{
    struct protocol_a *touch = allocate(1, sizeof(*touch));

    touch->evdev = evdev;
    touch->slot = touch->slots;
    touch->matcher = mtdev_new();
    if (!touch->matcher || mtdev_init(touch->matcher) < 0)
        abort(); /* Out of memory, as in allocate(). */
    mtdev_set_mt_event(touch->matcher, ABS_MT_POSITION_X, true);
    mtdev_set_mt_event(touch->matcher, ABS_MT_POSITION_Y, true);
    return touch;
}

void protocol_a_destroy(struct protocol_a *touch)
{
    if (!touch)
        return;
    mtdev_close_delete(touch->matcher);
    free(touch);
}

static void describe_finger(struct finger *finger, int code, int value)
{
    if (code == ABS_MT_POSITION_X) {
        finger->x = value;
        finger->has_x = true;
    } else if (code == ABS_MT_POSITION_Y) {
        finger->y = value;
        finger->has_y = true;
    } else if (code == ABS_MT_TOUCH_MAJOR || code == ABS_MT_PRESSURE) {
        finger->lifted |= value == 0;
    } else if (code == ABS_MT_TRACKING_ID) {
        finger->lifted |= value < 0;
    }
}

static void finish_finger(struct frame *frame)
{
    const struct finger *finger = &frame->next;

    if (finger->has_x && finger->has_y && !finger->lifted && frame->count < MAX_FINGERS)
        frame->fingers[frame->count++] = *finger;
    frame->next = (struct finger){ 0 };
}

void protocol_a_feed(struct protocol_a *touch, const struct input_event *event)
{
    if (event->type == EV_ABS)
        describe_finger(&touch->frame.next, event->code, event->value);
    else if (evdev_is(event, EV_SYN, SYN_MT_REPORT))
        finish_finger(&touch->frame);
    else if (evdev_is(event, EV_KEY, BTN_TOUCH))
        touch->frame.all_lifted = event->value == 0;
    else if (evdev_is(event, EV_SYN, SYN_DROPPED))
        touch->frame = (struct frame){ 0 };
}

static void put(struct mtdev *matcher, int type, int code, int value)
{
    struct input_event event = evdev_event(0, type, code, value);

    mtdev_put_event(matcher, &event);
}

/* mtdev gets only clean frames, since it takes an empty one for no news. */
static void send_frame(struct mtdev *matcher, const struct frame *frame)
{
    int count = frame->all_lifted ? 0 : frame->count;

    for (int i = 0; i < count; i++) {
        put(matcher, EV_ABS, ABS_MT_POSITION_X, frame->fingers[i].x);
        put(matcher, EV_ABS, ABS_MT_POSITION_Y, frame->fingers[i].y);
        put(matcher, EV_SYN, SYN_MT_REPORT, 0);
    }
    if (count == 0)
        put(matcher, EV_SYN, SYN_MT_REPORT, 0);
    put(matcher, EV_SYN, SYN_REPORT, 0);
}

static void receive_slots(struct protocol_a *touch)
{
    while (!mtdev_empty(touch->matcher)) {
        struct input_event event;

        mtdev_get_event(touch->matcher, &event);
        if (evdev_is(&event, EV_ABS, ABS_MT_SLOT)) {
            touch->slot = &touch->slots[clamp_int(event.value, 0, MTDEV_SLOTS - 1)];
        } else if (evdev_is(&event, EV_ABS, ABS_MT_TRACKING_ID)) {
            touch->slot->down = event.value >= 0;
            touch->slot->serial = event.value;
        } else if (evdev_is(&event, EV_ABS, ABS_MT_POSITION_X)) {
            touch->slot->x = event.value;
        } else if (evdev_is(&event, EV_ABS, ABS_MT_POSITION_Y)) {
            touch->slot->y = event.value;
        }
    }
}

void protocol_a_finish_frame(struct protocol_a *touch, struct contacts *out)
{
    finish_finger(&touch->frame); /* Some drivers leave out the last SYN_MT_REPORT. */
    send_frame(touch->matcher, &touch->frame);
    touch->frame = (struct frame){ 0 };
    receive_slots(touch);

    for (int id = 0; id < MTDEV_SLOTS; id++) {
        const struct slot *slot = &touch->slots[id];
        struct vec raw = evdev_finger_place(touch->evdev, slot->x, slot->y);

        if (slot->down)
            contacts_add(out, (struct contact){ id, slot->serial, raw });
    }
}
