/*
 * The first byte picks a device, and the second an axis whose range the next
 * eight replace. Each four after that are an event: its code, a scale, and
 * sixteen bits of value.
 */
#include <string.h>

#include "fuzz/fuzz.h"
#include "support/gadget.h"

enum { HEADER_BYTES = 10, EVENT_BYTES = 4 };

static const struct gadget *const gadgets[] = {
    &gadget_multitouch,   &gadget_protocol_a, &gadget_single_touch, &gadget_pen,
    &gadget_button_panel, &gadget_touchpad,   &gadget_mouse,        &gadget_absolute_mouse,
    &gadget_keyboard,     &gadget_encoder,    &gadget_gamepad,
};

static struct libevdev *make_device(const uint8_t *header)
{
    struct libevdev *evdev = gadget_create(gadgets[header[0] % ARRAY_LEN(gadgets)]);
    struct input_absinfo axis = { 0 };

    memcpy(&axis.minimum, header + 2, sizeof(axis.minimum));
    memcpy(&axis.maximum, header + 6, sizeof(axis.maximum));
    if (header[1] <= ABS_MAX && header[1] != ABS_MT_SLOT)
        libevdev_enable_event_code(evdev, EV_ABS, header[1], &axis);
    return evdev;
}

static struct input_event make_event(const uint8_t *bytes, usec time)
{
    int code = bytes[0] % 64;
    int value = (int16_t)(bytes[2] | bytes[3] << 8) * (1 << bytes[1] % 17);

    switch (bytes[0] / 64) {
    case 0:
        return evdev_event(time, EV_ABS, code, value);
    case 1:
        return evdev_event(time, EV_KEY, code + bytes[1] % 12 * 64, bytes[2] % 3);
    case 2:
        return evdev_event(time, EV_REL, code % REL_CNT, value);
    default:
        return evdev_event(time, EV_SYN, code <= SYN_DROPPED ? code : SYN_REPORT, 0);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct fuzz_listener listener;
    usec time = 0;

    if (size < HEADER_BYTES)
        return 0;

    struct playback playback = { .evdev = make_device(data) };

    playback.decoder =
        decoder_create(playback.evdev, &(struct decoder_options){ .sink = fuzz_sink(&listener) });
    for (size_t at = HEADER_BYTES; at + EVENT_BYTES <= size; at += EVENT_BYTES) {
        struct input_event event = make_event(data + at, time += 10 * USEC_PER_MSEC);

        playback_feed(&playback, &event);
    }
    decoder_release_all(playback.decoder, time);
    assert(listener.count == 0);
    decoder_destroy(playback.decoder);
    libevdev_free(playback.evdev);
    return 0;
}
