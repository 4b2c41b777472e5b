#include "input/decoder.h"

#include <stdlib.h>

#include "input/stick.h"
#include "input/surface.h"
#include "input/touchpad.h"

enum { MAX_WAITING_KEYS = 32 };

struct decoder {
    const struct libevdev *evdev;
    struct decoder_options options;
    struct traits traits;
    struct calibration calibration;
    struct surface *surface; /* NULL without one */
    struct touchpad touchpad;
    struct stick stick;

    /* The frame so far. Keys wait for its end, so that a click follows its movement. */
    struct input_event waiting_keys[MAX_WAITING_KEYS];
    int waiting_count;
    struct vec nudge;

    /* What the sink has been told. */
    struct contacts contacts;
    struct vec direction;
    bool held[KEY_CNT];
};

struct decoder *decoder_create(const struct libevdev *evdev, const struct decoder_options *options)
{
    struct decoder *decoder = allocate(1, sizeof(*decoder));

    decoder->evdev = evdev;
    decoder->options = *options;
    decoder->traits = traits_of(evdev);
    decoder->calibration = CALIBRATION_NONE;
    if (decoder->traits.surface != SURFACE_NONE)
        decoder->surface = surface_create(evdev, &decoder->traits);
    if (decoder->traits.surface == SURFACE_TOUCHPAD)
        decoder->touchpad = touchpad_start(evdev);
    return decoder;
}

void decoder_destroy(struct decoder *decoder)
{
    if (!decoder)
        return;
    surface_destroy(decoder->surface);
    free(decoder);
}

void decoder_calibrate(struct decoder *decoder, const struct calibration *calibration)
{
    decoder->calibration = *calibration;
}

static void emit(const struct decoder *decoder, struct player_event event)
{
    event.device = decoder->options.device;
    decoder->options.sink.take(decoder->options.sink.context, &event);
}

/* Unlike clamp(), this also tames the NaN that an absurd matrix can give. */
static float within_panel(float share)
{
    return fminf(fmaxf(share, 0), 1);
}

static void emit_place(const struct decoder *decoder, enum input_type type, int id, struct vec raw,
                       usec time)
{
    struct vec at = calibration_apply(&decoder->calibration, raw);

    at = vec(within_panel(at.x), within_panel(at.y));
    emit(decoder, (struct player_event){ type, time, .id = id, .at = at, .raw = raw });
}

static void set_key(struct decoder *decoder, int code, bool down, usec time)
{
    if (decoder->held[code] == down)
        return;
    decoder->held[code] = down;
    emit(decoder, (struct player_event){ down ? INPUT_PRESS : INPUT_RELEASE, time, .code = code });
}

static void set_direction(struct decoder *decoder, struct vec direction, usec time)
{
    if (vec_is_zero(vec_sub(direction, decoder->direction)))
        return;
    decoder->direction = direction;
    emit(decoder, (struct player_event){ INPUT_STICK, time, .at = direction });
}

/* Lifts come first, since a slot may pass to another finger within one frame. */
static void emit_contact_changes(const struct decoder *decoder, const struct contacts *now,
                                 usec time)
{
    const struct contacts *before = &decoder->contacts;

    for (int i = 0; i < before->count; i++) {
        if (!contacts_find(now, &before->list[i]))
            emit_place(decoder, INPUT_UP, before->list[i].id, before->list[i].raw, time);
    }
    for (int i = 0; i < now->count; i++) {
        const struct contact *contact = &now->list[i], *was = contacts_find(before, contact);

        if (!was || !vec_is_zero(vec_sub(contact->raw, was->raw)))
            emit_place(decoder, was ? INPUT_MOVE : INPUT_DOWN, contact->id, contact->raw, time);
    }
}

static void set_contacts(struct decoder *decoder, const struct contacts *now, usec time)
{
    if (decoder->traits.surface != SURFACE_TOUCHPAD || decoder->options.touchpad_fingers)
        emit_contact_changes(decoder, now, time);
    decoder->contacts = *now;
}

static void steer_by_touchpad(struct decoder *decoder, const struct contacts *now, usec time)
{
    bool clicked =
        decoder->held[BTN_LEFT] || libevdev_get_event_value(decoder->evdev, EV_KEY, BTN_LEFT) != 0;
    struct touchpad_action action =
        touchpad_step(&decoder->touchpad, &decoder->contacts, now, clicked, time);

    decoder->nudge = vec_add(decoder->nudge, action.nudge);
    if (action.tap) {
        set_key(decoder, BTN_LEFT, true, time);
        set_key(decoder, BTN_LEFT, false, time);
    }
}

static void finish_surface(struct decoder *decoder, usec time)
{
    struct surface_frame frame;

    surface_finish_frame(decoder->surface, &frame);
    if (decoder->traits.surface == SURFACE_TOUCHPAD)
        steer_by_touchpad(decoder, &frame.contacts, time);
    if (frame.pointed && decoder->contacts.count == 0)
        emit_place(decoder, INPUT_POINT, 0, frame.pointer, time);
    set_contacts(decoder, &frame.contacts, time);
}

static void flush_keys(struct decoder *decoder, usec time)
{
    for (int i = 0; i < decoder->waiting_count; i++)
        set_key(decoder, decoder->waiting_keys[i].code, decoder->waiting_keys[i].value != 0, time);
    decoder->waiting_count = 0;
}

static void finish_frame(struct decoder *decoder, usec time)
{
    if (decoder->surface)
        finish_surface(decoder, time);
    if (!vec_is_zero(decoder->nudge))
        emit(decoder, (struct player_event){ INPUT_NUDGE, time, .at = decoder->nudge });
    decoder->nudge = vec(0, 0);
    set_direction(decoder, stick_direction(&decoder->stick), time);
    flush_keys(decoder, time);
}

static void feed_key(struct decoder *decoder, const struct input_event *event)
{
    bool repeats = event->value == 2;

    if (repeats || event->code > KEY_MAX ||
        (decoder->surface && surface_owns_key(decoder->surface, event->code)))
        return;
    if (decoder->waiting_count == MAX_WAITING_KEYS)
        flush_keys(decoder, evdev_time(event));
    decoder->waiting_keys[decoder->waiting_count++] = *event;
}

void decoder_feed(struct decoder *decoder, const struct input_event *event)
{
    if (decoder->traits.useless)
        return;
    if (decoder->surface)
        surface_feed(decoder->surface, event);
    if (decoder->traits.stick)
        stick_feed(&decoder->stick, decoder->evdev, event);

    if (event->type == EV_KEY)
        feed_key(decoder, event);
    else if (evdev_is(event, EV_REL, REL_X))
        decoder->nudge.x += (float)event->value;
    else if (evdev_is(event, EV_REL, REL_Y))
        decoder->nudge.y += (float)event->value;
    else if (evdev_is(event, EV_SYN, SYN_REPORT))
        finish_frame(decoder, evdev_time(event));
}

void decoder_release_all(struct decoder *decoder, usec time)
{
    decoder->waiting_count = 0;
    decoder->stick = (struct stick){ 0 };
    set_contacts(decoder, &(struct contacts){ 0 }, time);
    set_direction(decoder, vec(0, 0), time);
    for (int code = 0; code < KEY_CNT; code++)
        set_key(decoder, code, false, time);
}
