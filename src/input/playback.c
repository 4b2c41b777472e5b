#include "input/playback.h"

/* A recording cannot be asked what is still held, so nothing is. */
static void forget_what_was_held(struct playback *playback, usec time)
{
    for (int code = 0; code < KEY_CNT; code++)
        libevdev_set_event_value(playback->evdev, EV_KEY, code, 0);
    for (int slot = 0; slot < libevdev_get_num_slots(playback->evdev); slot++)
        libevdev_set_slot_value(playback->evdev, slot, ABS_MT_TRACKING_ID, -1);
    libevdev_set_event_value(playback->evdev, EV_ABS, ABS_PRESSURE, 0);
    decoder_release_all(playback->decoder, time);
}

/* libevdev refuses values for a slot that the device does not have. */
static void update_state(struct playback *playback, const struct input_event *event)
{
    bool slotted = event->type == EV_ABS && event->code >= ABS_MT_SLOT &&
                   libevdev_get_num_slots(playback->evdev) > 0;

    if (!slotted)
        libevdev_set_event_value(playback->evdev, event->type, event->code, event->value);
    else if (event->code == ABS_MT_SLOT)
        playback->slot = event->value;
    else
        libevdev_set_slot_value(playback->evdev, playback->slot, event->code, event->value);
}

void playback_feed(struct playback *playback, const struct input_event *event)
{
    if (evdev_is(event, EV_SYN, SYN_DROPPED)) {
        decoder_feed(playback->decoder, event);
        forget_what_was_held(playback, evdev_time(event));
        playback->dropping = true;
    } else if (playback->dropping) {
        playback->dropping = !evdev_is(event, EV_SYN, SYN_REPORT);
    } else if (event->type == EV_SYN) {
        decoder_feed(playback->decoder, event);
    } else if (libevdev_has_event_code(playback->evdev, event->type, event->code)) {
        update_state(playback, event);
        decoder_feed(playback->decoder, event);
    }
}
