/* What moves the kiosk on: input, the passing of ticks, time-outs and the operator. */
#include <limits.h>

#include "kiosk/credits.h"
#include "kiosk/service/page.h"
#include "kiosk/widgets/overlays.h"

enum {
    OPERATOR_IDLE_SECONDS = 120,
    CORNER_HOLD_TICKS = SECONDS(3),
};

/* Ticks past the operator's idle time; negative until then. */
static int overdue_ticks(const struct kiosk *kiosk)
{
    int seconds =
        kiosk->screen->for_operator ? OPERATOR_IDLE_SECONDS : kiosk->settings->kiosk.idle_seconds;

    return kiosk->idle_ticks - seconds * TICKS_PER_SECOND;
}

int kiosk_asked_ticks(const struct kiosk *kiosk)
{
    return kiosk->screen->asks_first ? overdue_ticks(kiosk) : -1;
}

static bool asking(const struct kiosk *kiosk)
{
    return kiosk_asked_ticks(kiosk) >= 0;
}

static void leave_attract(struct kiosk *kiosk)
{
    sound_play(&kiosk->output.sounds, "start");
    if (kiosk->settings->game.enabled.count == 1)
        credits_admit(kiosk, &screen_hint);
    else
        kiosk_go(kiosk, &screen_menu);
}

/* True for one of the cabinet's own switches, which work on every screen. */
static bool take_switch(struct kiosk *kiosk, const struct player_event *event)
{
    if (event->type != INPUT_PRESS && event->type != INPUT_RELEASE)
        return false;

    enum control control = keymap_lookup(&kiosk->settings->keys, event->code);

    if (control < CONTROL_COIN1)
        return false;
    if (!switches_pulse(&kiosk->switches, event))
        return true;
    if (control != CONTROL_SERVICE) {
        kiosk->coin_heard = true;
        kiosk_request(kiosk, (struct request){ REQUEST_COIN, .control = control });
    } else if (kiosk->screen != &screen_input_test) {
        kiosk_open_service(kiosk);
    }
    return true;
}

static struct player_event in_field_units(const struct view *view, struct player_event event)
{
    if (event.type == INPUT_DOWN || event.type == INPUT_MOVE || event.type == INPUT_UP ||
        event.type == INPUT_POINT)
        event.at = view_to_field(view, event.at);
    return event;
}

void kiosk_input(struct kiosk *kiosk, const struct player_event *event)
{
    struct player_event local = in_field_units(&kiosk->view, *event);
    struct gesture gesture = controls_take(&kiosk->controls, &local);
    bool answers_question = asking(kiosk);

    if (gesture.kind != GESTURE_NONE)
        kiosk->idle_ticks = 0;

    if (take_switch(kiosk, event) && kiosk->screen != &screen_input_test)
        return;

    if (kiosk->screen->attract) {
        if (gesture.kind == GESTURE_TAP || gesture.kind == GESTURE_KEY)
            leave_attract(kiosk);
    } else if (kiosk->screen->act && !answers_question && kiosk->wipe_ticks == 0) {
        kiosk->screen->act(kiosk, &gesture);
    }
}

/* Leaves a screen before its visitor has finished with it. */
static void abandon_for(struct kiosk *kiosk, const struct screen *screen)
{
    if (kiosk->screen->time_out)
        kiosk->screen->time_out(kiosk);
    kiosk_go(kiosk, screen);
}

/* Not during a game, which a finger resting in the corner must not end. */
static bool asks_for_keypad(const struct kiosk *kiosk)
{
    struct box corner = box_at(vec(0, 0), 280, 280);
    const char *pin = kiosk->settings->operator.pin;

    return *pin && !kiosk->screen->finishes && !kiosk->screen->for_operator &&
           controls_hold_ticks(&kiosk->controls, corner) == CORNER_HOLD_TICKS;
}

void kiosk_tick(struct kiosk *kiosk)
{
    const struct screen *screen = kiosk->screen;
    struct gesture repeat = controls_tick(&kiosk->controls);

    count_down(&kiosk->wipe_ticks);
    kiosk->round.moving = false;
    kiosk->idle_ticks = screen->attract || screen->idle ? 0 : kiosk->idle_ticks + 1;
    credits_tick(kiosk);
    if (asks_for_keypad(kiosk)) {
        kiosk_cut(kiosk, &screen_pin);
        return;
    }
    if (overdue_ticks(kiosk) >= (screen->asks_first ? ASKING_TICKS : 0)) {
        abandon_for(kiosk, &screen_title);
        return;
    }
    if (asking(kiosk)) {
        if (overdue_ticks(kiosk) == 0)
            sound_play(&kiosk->output.sounds, "warning");
        return;
    }
    if (repeat.kind != GESTURE_NONE) {
        kiosk->idle_ticks = 0;
        if (screen->act)
            screen->act(kiosk, &repeat);
    }
    kiosk->ticks += kiosk->ticks < INT_MAX;
    if (kiosk->screen->tick)
        kiosk->screen->tick(kiosk);
}

void kiosk_calibrate(struct kiosk *kiosk)
{
    kiosk->calibrating.afterwards = &screen_title;
    abandon_for(kiosk, &screen_calibrate);
}

void kiosk_open_service(struct kiosk *kiosk)
{
    abandon_for(kiosk, &screen_service);
}
