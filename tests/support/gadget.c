#include "support/gadget.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A thousand steps, so that a value reads as thousandths of the panel. */
#define RANGE(axis)                                                                                \
    {                                                                                              \
        .code = (axis), .maximum = 999                                                             \
    }

const struct gadget gadget_multitouch = {
    .property = INPUT_PROP_DIRECT,
    .keys = { BTN_TOUCH },
    .axes = { RANGE(ABS_X),
              RANGE(ABS_Y),
              RANGE(ABS_MT_POSITION_X),
              RANGE(ABS_MT_POSITION_Y),
              RANGE(ABS_MT_TRACKING_ID),
              RANGE(ABS_MT_DISTANCE),
              { ABS_MT_SLOT, .maximum = 59 } },
};
const struct gadget gadget_protocol_a = {
    .keys = { BTN_TOUCH },
    .axes = { RANGE(ABS_MT_POSITION_X), RANGE(ABS_MT_POSITION_Y), RANGE(ABS_MT_TOUCH_MAJOR) },
};
const struct gadget gadget_single_touch = {
    .keys = { BTN_TOUCH },
    .axes = { RANGE(ABS_X), RANGE(ABS_Y) },
};
const struct gadget gadget_button_panel = {
    .keys = { BTN_LEFT, BTN_RIGHT },
    .axes = { RANGE(ABS_X), RANGE(ABS_Y) },
};
const struct gadget gadget_pen = {
    .property = INPUT_PROP_DIRECT,
    .keys = { BTN_TOOL_PEN, BTN_TOUCH, BTN_STYLUS },
    .axes = { RANGE(ABS_X), RANGE(ABS_Y), RANGE(ABS_PRESSURE) },
};
const struct gadget gadget_touchpad = {
    .keys = { BTN_LEFT, BTN_TOUCH, BTN_TOOL_FINGER },
    .axes = { RANGE(ABS_X),
              RANGE(ABS_Y),
              RANGE(ABS_MT_POSITION_X),
              RANGE(ABS_MT_POSITION_Y),
              RANGE(ABS_MT_TRACKING_ID),
              { ABS_MT_SLOT, .maximum = 4 } },
};
const struct gadget gadget_mouse = {
    .keys = { BTN_LEFT, BTN_RIGHT },
    .relative = true,
    .wheel = true,
};
const struct gadget gadget_absolute_mouse = {
    .keys = { BTN_LEFT, BTN_RIGHT },
    .axes = { RANGE(ABS_X), RANGE(ABS_Y) },
    .wheel = true,
};
const struct gadget gadget_keyboard = {
    .keys = { KEY_Q, KEY_ENTER, KEY_LEFT, KEY_5, KEY_POWER },
};
const struct gadget gadget_encoder = {
    .keys = { BTN_TRIGGER, BTN_THUMB },
    .axes = { { ABS_X, 0, 255, 15 }, { ABS_Y, 0, 255, 15 } },
};
const struct gadget gadget_gamepad = {
    .keys = { BTN_SOUTH, BTN_START, BTN_DPAD_LEFT },
    .axes = { { ABS_X, -32768, 32767, 128 },
              { ABS_Y, -32768, 32767, 128 },
              { ABS_Z, 0, 255, 0 },
              { ABS_HAT0X, -1, 1, 0 },
              { ABS_HAT0Y, -1, 1, 0 } },
};

struct libevdev *gadget_create(const struct gadget *gadget)
{
    struct libevdev *evdev = evdev_create();

    libevdev_set_name(evdev, "Gadget");
    libevdev_set_id_bustype(evdev, gadget->bus ? gadget->bus : BUS_USB);
    libevdev_set_id_product(evdev, gadget->product);
    if (gadget->phys)
        libevdev_set_phys(evdev, gadget->phys);
    if (gadget->property)
        libevdev_enable_property(evdev, gadget->property);
    for (const int *key = gadget->keys; *key; key++)
        libevdev_enable_event_code(evdev, EV_KEY, *key, NULL);
    for (const struct gadget_axis *axis = gadget->axes; axis->code || axis->maximum; axis++) {
        struct input_absinfo range = { .minimum = axis->minimum,
                                       .maximum = axis->maximum,
                                       .flat = axis->flat };

        libevdev_enable_event_code(evdev, EV_ABS, axis->code, &range);
    }
    if (gadget->relative) {
        libevdev_enable_event_code(evdev, EV_REL, REL_X, NULL);
        libevdev_enable_event_code(evdev, EV_REL, REL_Y, NULL);
    }
    if (gadget->wheel)
        libevdev_enable_event_code(evdev, EV_REL, REL_WHEEL, NULL);
    return evdev;
}

static void transcribe(void *context, const struct player_event *event)
{
    static const char *const words[] = {
        [INPUT_DOWN] = "down",       [INPUT_MOVE] = "move",   [INPUT_UP] = "up",
        [INPUT_POINT] = "point",     [INPUT_NUDGE] = "nudge", [INPUT_PRESS] = "press",
        [INPUT_RELEASE] = "release", [INPUT_STICK] = "stick",
    };
    struct transcript *transcript = context;
    size_t used = strlen(transcript->text), room = sizeof(transcript->text) - used;
    const char *word = words[event->type], *comma = used ? ", " : "";
    char *end = transcript->text + used;

    if (event->type == INPUT_PRESS || event->type == INPUT_RELEASE)
        snprintf(end, room, "%s%s %s", comma, word,
                 libevdev_event_code_get_name(EV_KEY, event->code));
    else if (event->type == INPUT_DOWN || event->type == INPUT_MOVE || event->type == INPUT_UP)
        snprintf(end, room, "%s%s %d %.2f %.2f", comma, word, event->id, event->at.x, event->at.y);
    else
        snprintf(end, room, "%s%s %.2f %.2f", comma, word, event->at.x, event->at.y);

    transcript->held += event->type == INPUT_DOWN || event->type == INPUT_PRESS;
    transcript->held -= event->type == INPUT_UP || event->type == INPUT_RELEASE;
    transcript->last = *event;
}

struct input_sink transcript_sink(struct transcript *transcript)
{
    return (struct input_sink){ transcribe, transcript };
}

const char *transcript_take(struct transcript *transcript)
{
    copy_text(transcript->taken, sizeof(transcript->taken), transcript->text);
    transcript->text[0] = '\0';
    return transcript->taken;
}

struct rig *rig_create(const struct gadget *gadget)
{
    struct rig *rig = allocate(1, sizeof(*rig));
    struct decoder_options options = { .device = 7, .sink = transcript_sink(&rig->heard) };

    rig->playback.evdev = gadget_create(gadget);
    rig->playback.decoder = decoder_create(rig->playback.evdev, &options);
    return rig;
}

void rig_destroy(struct rig *rig)
{
    decoder_destroy(rig->playback.decoder);
    libevdev_free(rig->playback.evdev);
    free(rig);
}

const char *rig_send(struct rig *rig, const struct step *steps)
{
    struct input_event event;

    rig->time += 10 * USEC_PER_MSEC;
    do {
        event = evdev_event(rig->time, steps->type, steps->code, steps->value);
        playback_feed(&rig->playback, &event);
        steps++;
    } while (!evdev_is(&event, EV_SYN, SYN_REPORT));
    return transcript_take(&rig->heard);
}
