#include "soak/crowd.h"

#include <string.h>

#include "support/gadget.h"

enum { PANEL_STEPS = 1000, BOUNCE = 500 /* microseconds */ };

static const struct gadget *const gadgets[PORT_COUNT] = {
    [PORT_PANEL] = &gadget_multitouch, [PORT_KEYBOARD] = &gadget_keyboard,
    [PORT_MOUSE] = &gadget_mouse,      [PORT_GAMEPAD] = &gadget_gamepad,
    [PORT_COINS] = &gadget_keyboard,
};

static bool chance(struct crowd *crowd, float times_a_second)
{
    return rng_chance(&crowd->rng, times_a_second / TICKS_PER_SECOND);
}

static int between(struct crowd *crowd, int low, int high)
{
    return low + rng_below(&crowd->rng, high - low + 1);
}

static void send_at(struct crowd *crowd, enum port port, struct step step, usec time)
{
    struct input_event event = evdev_event(time, step.type, step.code, step.value);

    playback_feed(&crowd->ports[port], &event);
}

static void send(struct crowd *crowd, enum port port, struct step step)
{
    send_at(crowd, port, step, crowd->now);
}

static void plug(struct crowd *crowd, enum port port)
{
    struct decoder_options options = { ++crowd->plugs, crowd->sink, false };
    struct libevdev *evdev = gadget_create(gadgets[port]);

    for (int code = KEY_ESC; gadgets[port] == &gadget_keyboard && code <= KEY_MAX; code++)
        libevdev_enable_event_code(evdev, EV_KEY, code, NULL);
    crowd->ports[port] = (struct playback){ .evdev = evdev };
    crowd->ports[port].decoder = decoder_create(evdev, &options);
}

static void forget_held(struct crowd *crowd, enum port port)
{
    if (port == PORT_PANEL)
        memset(crowd->fingers, 0, sizeof(crowd->fingers));
    if (port == PORT_KEYBOARD)
        memset(crowd->keys, 0, sizeof(crowd->keys));
}

static void unplug(struct crowd *crowd, enum port port)
{
    struct playback *playback = &crowd->ports[port];

    if (!playback->evdev)
        return;
    decoder_release_all(playback->decoder, crowd->now);
    decoder_destroy(playback->decoder);
    libevdev_free(playback->evdev);
    *playback = (struct playback){ 0 };
    forget_held(crowd, port);
}

/* False when the device is out, or has just come, gone or overflowed. */
static bool works(struct crowd *crowd, enum port port)
{
    if (!crowd->ports[port].evdev) {
        if (chance(crowd, 0.5f))
            plug(crowd, port);
    } else if (chance(crowd, 0.01f)) {
        unplug(crowd, port);
    } else if (chance(crowd, 0.01f)) {
        send(crowd, port, SYN(SYN_DROPPED));
        send(crowd, port, SYN(SYN_REPORT));
        forget_held(crowd, port);
    } else {
        return true;
    }
    return false;
}

static struct vec pick_place(struct crowd *crowd, const struct kiosk *kiosk)
{
    const struct view *view = kiosk_view(kiosk);

    if (crowd->mood == MOOD_CHOOSING || crowd->mood == MOOD_LEANING) {
        struct hotspots spots = kiosk_hotspots(kiosk);
        struct vec corner = vec(between(crowd, 0, 1) ? 40 : view->field.x - 40,
                                between(crowd, 0, 1) ? 40 : view->field.y - 40);

        if (crowd->mood == MOOD_LEANING && between(crowd, 0, 1))
            return view_to_panel(view, corner);
        if (spots.count > 0 && between(crowd, 0, 2))
            return view_to_panel(
                view, rng_point(&crowd->rng, spots.spots[rng_below(&crowd->rng, spots.count)].box));
    }
    return rng_point(&crowd->rng, box_edges(-0.02f, -0.02f, 1.02f, 1.02f));
}

static void place_finger(struct crowd *crowd, struct vec at)
{
    send(crowd, PORT_PANEL, AXIS(ABS_MT_POSITION_X, (int)(at.x * PANEL_STEPS)));
    send(crowd, PORT_PANEL, AXIS(ABS_MT_POSITION_Y, (int)(at.y * PANEL_STEPS)));
}

static void land_finger(struct crowd *crowd, int slot, const struct kiosk *kiosk)
{
    struct crowd_finger *finger = &crowd->fingers[slot];
    bool drags = crowd->mood == MOOD_MASHING && between(crowd, 0, 1);

    finger->at = pick_place(crowd, kiosk);
    finger->drift = rng_point(&crowd->rng, box_at(vec(0, 0), drags * 0.04f, drags * 0.04f));
    finger->ticks = between(crowd, 1, SECONDS(crowd->mood == MOOD_LEANING ? 12 : 0.8));
    send(crowd, PORT_PANEL, SLOT(slot));
    send(crowd, PORT_PANEL, TRACK(++crowd->touches));
    place_finger(crowd, finger->at);
}

static void touch(struct crowd *crowd, const struct kiosk *kiosk)
{
    static const int hands[MOOD_COUNT] = {
        [MOOD_MASHING] = CROWD_FINGERS, [MOOD_CHOOSING] = 1, [MOOD_LEANING] = 3
    };

    for (int slot = 0; slot < CROWD_FINGERS; slot++) {
        struct crowd_finger *finger = &crowd->fingers[slot];

        if (finger->ticks == 0) {
            if (slot < hands[crowd->mood] && chance(crowd, 4))
                land_finger(crowd, slot, kiosk);
            continue;
        }
        send(crowd, PORT_PANEL, SLOT(slot));
        finger->at = vec_add(finger->at, finger->drift);
        if (count_down(&finger->ticks))
            send(crowd, PORT_PANEL, TRACK(-1));
        else
            place_finger(crowd, finger->at);
    }
    send(crowd, PORT_PANEL, SYN(SYN_REPORT));
}

static int pick_key(struct crowd *crowd)
{
    static const int likely[] = { KEY_LEFT,  KEY_RIGHT, KEY_UP, KEY_DOWN,
                                  KEY_SPACE, KEY_ENTER, KEY_1,  KEY_ESC };

    if (between(crowd, 0, 1))
        return likely[rng_below(&crowd->rng, ARRAY_COUNT(likely))];
    return between(crowd, KEY_ESC, between(crowd, 0, 1) ? KEY_F12 : KEY_MAX);
}

static void type(struct crowd *crowd)
{
    int *held = &crowd->keys[rng_below(&crowd->rng, CROWD_KEYS)];
    int code = *held ? *held : pick_key(crowd);
    bool down = libevdev_get_event_value(crowd->ports[PORT_KEYBOARD].evdev, EV_KEY, code);

    if (down && !*held) {
        send(crowd, PORT_KEYBOARD, KEY(code, 2)); /* a repeat */
    } else {
        *held = down ? 0 : code;
        send(crowd, PORT_KEYBOARD, KEY(code, !down));
        if (!down && (code == KEY_5 || code == KEY_6))
            crowd->coins[code - KEY_5]++;
    }
    send(crowd, PORT_KEYBOARD, SYN(SYN_REPORT));
}

static void shove_mouse(struct crowd *crowd)
{
    int reach = 1 << between(crowd, 0, 14);

    send(crowd, PORT_MOUSE, REL(REL_X, between(crowd, -reach, reach)));
    send(crowd, PORT_MOUSE, REL(REL_Y, between(crowd, -reach, reach)));
    send(crowd, PORT_MOUSE, KEY(BTN_LEFT, between(crowd, 0, 3) == 0));
    send(crowd, PORT_MOUSE, SYN(SYN_REPORT));
}

static void waggle_gamepad(struct crowd *crowd)
{
    int axis = between(crowd, ABS_X, ABS_Y);
    int button = gadget_gamepad.keys[between(crowd, 0, 2)];

    send(crowd, PORT_GAMEPAD, AXIS(axis, between(crowd, INT16_MIN, INT16_MAX)));
    send(crowd, PORT_GAMEPAD, KEY(button, between(crowd, 0, 2) == 0));
    send(crowd, PORT_GAMEPAD, SYN(SYN_REPORT));
}

/* Each edge chatters first. A train runs on whatever the visitors do meanwhile. */
static void send_pulses(struct crowd *crowd)
{
    for (; crowd->train.edges > 0 && crowd->train.next + 2 * BOUNCE <= crowd->now;
         crowd->train.next += crowd->train.width) {
        bool closes = crowd->train.edges-- % 2 == 0;

        for (int bounce = 0; bounce < 3; bounce++) {
            usec time = crowd->train.next + bounce * BOUNCE;

            send_at(crowd, PORT_COINS, KEY(crowd->train.code, closes == (bounce != 1)), time);
            send_at(crowd, PORT_COINS, SYN(SYN_REPORT), time);
        }
        crowd->coins[crowd->train.code - KEY_5] += closes;
    }
}

static void pay(struct crowd *crowd)
{
    if (crowd->train.edges > 0 || !works(crowd, PORT_COINS) || !chance(crowd, 0.02f))
        return;
    crowd->train.code = between(crowd, KEY_5, KEY_6);
    crowd->train.edges = 2 * between(crowd, 1, 1 << between(crowd, 0, 4));
    crowd->train.width = between(crowd, 10, between(crowd, 0, 1) ? 12 : 250) * USEC_PER_MSEC;
    crowd->train.next = crowd->now + crowd->train.width;
}

static void change_mood(struct crowd *crowd)
{
    crowd->mood = crowd->train.edges > 0 ? MOOD_MASHING : rng_below(&crowd->rng, MOOD_COUNT);
    crowd->mood_ticks = between(crowd, 1, SECONDS(between(crowd, 0, 1) ? 4 : 45));
    /* Otherwise whatever was held stays so: a palm, a toy on the keyboard, a jammed stick. */
    for (enum port port = 0; port < PORT_COINS; port++) {
        if (between(crowd, 0, 3) == 0) {
            unplug(crowd, port);
            plug(crowd, port);
        }
    }
}

void crowd_start(struct crowd *crowd, uint64_t seed, struct input_sink sink)
{
    *crowd = (struct crowd){ .rng = rng_seed(seed), .sink = sink, .mood_ticks = 1 };
    for (enum port port = 0; port < PORT_COUNT; port++)
        plug(crowd, port);
}

void crowd_tick(struct crowd *crowd, const struct kiosk *kiosk, usec now)
{
    struct kiosk_status status = kiosk_status(kiosk);
    bool at_rest = status.closed || strcmp(status.screen, "attract") == 0;

    crowd->now = now;
    send_pulses(crowd);
    if ((crowd->mood != MOOD_AWAY || at_rest) && count_down(&crowd->mood_ticks))
        change_mood(crowd);
    if (crowd->mood == MOOD_AWAY)
        return;

    bool mashing = crowd->mood == MOOD_MASHING;

    pay(crowd);
    if (works(crowd, PORT_PANEL))
        touch(crowd, kiosk);
    if (works(crowd, PORT_KEYBOARD) && (mashing || crowd->mood == MOOD_TYPING) && chance(crowd, 15))
        type(crowd);
    if (works(crowd, PORT_MOUSE) && mashing && chance(crowd, 5))
        shove_mouse(crowd);
    if (works(crowd, PORT_GAMEPAD) && mashing && chance(crowd, 5))
        waggle_gamepad(crowd);
}

void crowd_leave(struct crowd *crowd)
{
    for (enum port port = 0; port < PORT_COUNT; port++)
        unplug(crowd, port);
}
