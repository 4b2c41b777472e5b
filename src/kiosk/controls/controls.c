#include "kiosk/controls/controls.h"

#include <linux/input-event-codes.h>

enum {
    CURSOR_TICKS = SECONDS(5),
    REPEAT_DELAY = SECONDS(0.4),
    REPEAT_PERIOD = SECONDS(0.15),
    REPEAT_LIMIT = SECONDS(6), /* so that a jammed stick falls silent */
};

static const struct vec directions[CONTROL_COUNT] = {
    [CONTROL_LEFT] = { -1, 0 },
    [CONTROL_RIGHT] = { 1, 0 },
    [CONTROL_UP] = { 0, -1 },
    [CONTROL_DOWN] = { 0, 1 },
};

static char letter_of(int code)
{
    if (code >= KEY_Q && code <= KEY_P)
        return "QWERTYUIOP"[code - KEY_Q];
    if (code >= KEY_A && code <= KEY_L)
        return "ASDFGHJKL"[code - KEY_A];
    if (code >= KEY_Z && code <= KEY_M)
        return "ZXCVBNM"[code - KEY_Z];
    return 0;
}

struct vec controls_stick(const struct controls *controls)
{
    struct vec sum = { 0 };

    for (int i = 0; i < controls->key_count; i++)
        sum = vec_add(sum, directions[controls->keys[i].control]);
    for (int i = 0; i < MAX_STICKS; i++)
        sum = vec_add(sum, controls->sticks[i].at);
    return box_clamp(box_edges(-1, -1, 1, 1), sum);
}

static void point_at(struct controls *controls, struct vec at, enum hand hand)
{
    controls->hand = hand;
    controls->next.pointing = true;
    controls->next.pointer = box_clamp(box_of(controls->field), at);
}

static struct gesture tap(struct controls *controls, struct vec at)
{
    controls->next.tapped = true;
    controls->next.tap = at;
    return (struct gesture){ .kind = GESTURE_TAP, .at = at };
}

static struct gesture take_contact(struct controls *controls, const struct player_event *event)
{
    struct finger_news news = fingers_take(&controls->fingers, event, controls->tick);

    if (news.steering)
        point_at(controls, contact_pointer(news.steering, controls->finger_lead, controls->field),
                 HAND_TOUCH);
    if (!news.deliberate)
        return (struct gesture){ 0 };
    if (event->type == INPUT_DOWN)
        return tap(controls, event->at);
    return (struct gesture){ .kind = GESTURE_MOTION, .at = event->at };
}

static struct gesture move_mouse(struct controls *controls, struct vec to)
{
    point_at(controls, to, HAND_MOUSE);
    controls->mouse = controls->next.pointer;
    controls->mouse_tick = controls->tick;
    return (struct gesture){ .kind = GESTURE_MOTION, .at = controls->mouse };
}

static void head(struct controls *controls, enum control direction)
{
    controls->hand = HAND_KEYS;
    controls->next.pointing = false;
    controls->heading = direction;
    controls->heading_since = controls->tick;
}

static void release(struct controls *controls, const struct player_event *event)
{
    for (int i = controls->key_count - 1; i >= 0; i--)
        if (controls->keys[i].device == event->device && controls->keys[i].code == event->code)
            controls->keys[i] = controls->keys[--controls->key_count];
}

static struct gesture press(struct controls *controls, const struct player_event *event)
{
    enum control control = keymap_lookup(&controls->settings->keys, event->code);
    bool click = control == CONTROL_NONE && event->code >= BTN_LEFT && event->code <= BTN_MIDDLE;

    release(controls, event);
    if (controls->key_count < MAX_HELD_KEYS)
        controls->keys[controls->key_count++] = (struct held_key){
            event->device, event->code, control, controls->mouse, controls->tick,
        };
    if (click) {
        move_mouse(controls, controls->mouse);
        return tap(controls, controls->mouse);
    }
    if (!vec_is_zero(directions[control])) {
        head(controls, control);
        controls->flick = directions[control];
    } else if (control != CONTROL_NONE && control < CONTROL_COIN1 &&
               !controls_cursor_shows(controls)) {
        controls->hand = HAND_KEYS;
    }
    controls->next.action |= control == CONTROL_ACTION;
    return (struct gesture){ GESTURE_KEY, .control = control, .letter = letter_of(event->code) };
}

static enum control direction_of(struct vec stick)
{
    if (vec_length(stick) < 0.5f)
        return CONTROL_NONE;
    if (fabsf(stick.x) > fabsf(stick.y))
        return stick.x < 0 ? CONTROL_LEFT : CONTROL_RIGHT;
    return stick.y < 0 ? CONTROL_UP : CONTROL_DOWN;
}

static struct gesture move_stick(struct controls *controls, const struct player_event *event)
{
    struct stick *stick = NULL;

    for (int i = 0; i < MAX_STICKS; i++) {
        if (controls->sticks[i].device == event->device && !vec_is_zero(controls->sticks[i].at)) {
            stick = &controls->sticks[i];
            break;
        }
        if (vec_is_zero(controls->sticks[i].at))
            stick = &controls->sticks[i];
    }
    if (!stick)
        return (struct gesture){ 0 };

    enum control before = direction_of(stick->at);
    enum control now = direction_of(event->at);

    *stick = (struct stick){ event->device, event->at };
    if (now == CONTROL_NONE || now == before)
        return (struct gesture){ 0 };
    head(controls, now);
    return (struct gesture){ .kind = GESTURE_KEY, .control = now };
}

static struct gesture interpret(struct controls *controls, const struct player_event *event)
{
    float units_per_count = (float)controls->settings->input.mouse_speed / 100;

    switch (event->type) {
    case INPUT_DOWN:
    case INPUT_MOVE:
    case INPUT_UP:
        return take_contact(controls, event);
    case INPUT_POINT:
        return move_mouse(controls, event->at);
    case INPUT_NUDGE:
        return move_mouse(controls,
                          vec_add(controls->mouse, vec_scale(event->at, units_per_count)));
    case INPUT_PRESS:
        return press(controls, event);
    case INPUT_RELEASE:
        release(controls, event);
        break;
    case INPUT_STICK:
        return move_stick(controls, event);
    }
    return (struct gesture){ 0 };
}

struct gesture controls_take(struct controls *controls, const struct player_event *event)
{
    struct gesture gesture = interpret(controls, event);

    gesture.event = event;
    return gesture;
}

struct gesture controls_tick(struct controls *controls)
{
    int64_t held = ++controls->tick - controls->heading_since;

    if (held > REPEAT_LIMIT || direction_of(controls_stick(controls)) != controls->heading)
        controls->heading = CONTROL_NONE;
    if (controls->heading == CONTROL_NONE || held < REPEAT_DELAY ||
        (held - REPEAT_DELAY) % REPEAT_PERIOD != 0)
        return (struct gesture){ 0 };
    return (struct gesture){ .kind = GESTURE_KEY, .control = controls->heading };
}

struct game_input controls_game_input(struct controls *controls, struct vec avatar)
{
    struct game_input input = controls->next;

    input.stick = controls_stick(controls);
    if (vec_is_zero(input.stick))
        input.stick = controls->flick;
    for (int i = 0; i < controls->key_count; i++)
        if (!vec_is_zero(directions[controls->keys[i].control]))
            controls->steers_by_letters = letter_of(controls->keys[i].code);
    /* A trackball then carries on from the avatar, rather than from where it was last left. */
    if (!input.pointing && controls->hand != HAND_MOUSE)
        controls->mouse = avatar;

    controls->next.action = controls->next.tapped = false;
    controls->flick = vec(0, 0);
    return input;
}

void controls_rest(struct controls *controls, struct vec avatar)
{
    controls->next = (struct game_input){ 0 };
    controls->flick = vec(0, 0);
    controls->steers_by_letters = false;
    controls->mouse = avatar;
}

static bool on_button(struct vec at, struct box button)
{
    return vec_distance(at, button.centre) < button.size.x / 2;
}

int controls_hold_ticks(const struct controls *controls, struct box button)
{
    int64_t since = INT64_MIN;

    for (int i = 0; i < MAX_CONTACTS; i++) {
        const struct contact *contact = &controls->fingers.contacts[i];

        if (contact->down && on_button(contact->landed_at, button) &&
            on_button(contact->at, button) && contact->landed_tick > since)
            since = contact->landed_tick;
    }
    for (int i = 0; i < controls->key_count; i++) {
        const struct held_key *key = &controls->keys[i];
        bool clicked = key->code == BTN_LEFT && on_button(key->at, button) &&
                       on_button(controls->mouse, button);

        if ((clicked || key->control == CONTROL_BACK) && key->since > since)
            since = key->since;
    }
    if (since == INT64_MIN || controls->tick - since > INT32_MAX)
        return 0;
    return (int)(controls->tick - since);
}

int controls_stuck_seconds(const struct controls *controls, bool keys)
{
    int64_t since = controls->tick;

    for (int i = 0; keys && i < controls->key_count; i++)
        if (controls->keys[i].since < since)
            since = controls->keys[i].since;
    for (int i = 0; !keys && i < MAX_CONTACTS; i++)
        if (controls->fingers.contacts[i].down && controls->fingers.contacts[i].moved_tick < since)
            since = controls->fingers.contacts[i].moved_tick;
    return (int)((controls->tick - since) / TICKS_PER_SECOND);
}

bool controls_cursor_shows(const struct controls *controls)
{
    return controls->hand == HAND_MOUSE && controls->tick - controls->mouse_tick < CURSOR_TICKS;
}

int controls_held_count(const struct controls *controls)
{
    int count = controls->key_count;

    for (int i = 0; i < MAX_CONTACTS; i++)
        count += controls->fingers.contacts[i].down;
    for (int i = 0; i < MAX_STICKS; i++)
        count += !vec_is_zero(controls->sticks[i].at);
    return count;
}
