/*
 * Five targets, one at a time. Only the panel's raw readings are used, so it
 * works however wrong the touches land.
 */
#include <linux/input-event-codes.h>

#include "kiosk/widgets/widgets.h"
#include "scene/motion.h"

enum { TARGET_TICKS = SECONDS(20), SETTLE_TICKS = SECONDS(0.2), MAX_FAILURES = 3 };

static struct vec target(const struct kiosk *kiosk, int index)
{
    static const struct vec places[CALIBRATION_TARGETS] = {
        { 0.12f, 0.12f }, { 0.88f, 0.12f }, { 0.88f, 0.88f }, { 0.12f, 0.88f }, { 0.5f, 0.5f },
    };

    return vec(places[index].x * kiosk->view.field.x, places[index].y * kiosk->view.field.y);
}

static void enter(struct kiosk *kiosk)
{
    kiosk->calibrating.count = kiosk->calibrating.failures = 0;
    kiosk->calibrating.touching = false;
    kiosk->calibrating.pointer_device = -1;
}

static void fit(struct kiosk *kiosk)
{
    struct request request = { .kind = REQUEST_CALIBRATE, .device = kiosk->calibrating.device };
    struct vec wanted[CALIBRATION_TARGETS];

    for (int i = 0; i < CALIBRATION_TARGETS; i++)
        wanted[i] = view_to_panel(&kiosk->view, target(kiosk, i));
    kiosk->calibrating.count = 0;
    if (calibration_fit(kiosk->calibrating.raw, wanted, CALIBRATION_TARGETS,
                        &request.calibration)) {
        kiosk_request(kiosk, request);
        kiosk_go(kiosk, kiosk->calibrating.afterwards);
    } else if (++kiosk->calibrating.failures == MAX_FAILURES) {
        kiosk_go(kiosk, kiosk->calibrating.afterwards);
    } else {
        sound_play(&kiosk->output.sounds, "miss");
    }
}

/* Some panels appear as a mouse that jumps to the finger, and holds its button while it is down. */
static struct player_event as_touch(struct kiosk *kiosk, struct player_event event)
{
    if (event.type == INPUT_POINT) {
        kiosk->calibrating.pointer_device = event.device;
        kiosk->calibrating.pointer = event.raw;
    } else if (event.code == BTN_LEFT && event.device == kiosk->calibrating.pointer_device) {
        event.type = event.type == INPUT_PRESS ? INPUT_DOWN : INPUT_UP;
        event.raw = kiosk->calibrating.pointer;
    }
    return event;
}

static void take(struct kiosk *kiosk, struct player_event event, bool tapped)
{
    typeof(kiosk->calibrating) *state = &kiosk->calibrating;

    if (tapped && event.type == INPUT_DOWN) {
        /* A panel may bounce, and a second panel must not add its readings to the first's. */
        if (state->count > 0 && (kiosk->ticks < SETTLE_TICKS || event.device != state->device))
            return;
        state->touching = true;
        state->device = event.device;
        state->contact = event.id;
    } else if (event.type == INPUT_UP && state->touching && event.device == state->device &&
               event.id == state->contact) {
        state->touching = false;
        state->raw[state->count++] = event.raw;
        kiosk->ticks = 0;
        sound_play_pitched(&kiosk->output.sounds, "pop", 2 * state->count);
        if (state->count == CALIBRATION_TARGETS)
            fit(kiosk);
    }
}

static void act(struct kiosk *kiosk, const struct gesture *gesture)
{
    if (gesture->control == CONTROL_BACK)
        kiosk_go(kiosk, kiosk->calibrating.afterwards);
    else if (gesture->event)
        take(kiosk, as_touch(kiosk, *gesture->event), gesture->kind == GESTURE_TAP);
}

static void tick(struct kiosk *kiosk)
{
    if (kiosk->ticks >= TARGET_TICKS)
        kiosk_go(kiosk, kiosk->calibrating.afterwards);
}

static void hotspots(const struct kiosk *kiosk, struct hotspots *spots)
{
    hotspots_add(spots, "target", box_at(target(kiosk, kiosk->calibrating.count), 100, 100));
}

static void draw(const struct kiosk *kiosk, struct draw_list *list)
{
    struct vec field = list->field;
    float left = 1 - progress((float)kiosk->ticks, TARGET_TICKS);

    draw_fill(list, box_of(field), COLOR_NIGHT);
    draw_end_backdrop(list);
    draw_heading(list, vec(field.x / 2, field.y * 0.3f),
                 kiosk->calibrating.failures ? N_("Once more, please")
                                             : N_("Touch the middle of each target"),
                 48, field.x - 80);
    draw_fill(list, box_at(vec(field.x / 2, field.y * 0.7f), 400 * left, 12), COLOR_GOLD);
    for (int i = 0; i < kiosk->calibrating.count; i++)
        draw_picture(list, "kiosk/tick", target(kiosk, i));
    draw_posed(list, "kiosk/target", target(kiosk, kiosk->calibrating.count),
               (struct pose){ .scale = kiosk->calibrating.touching
                                           ? 0.85f
                                           : pop_in(draw_time(list, kiosk->ticks)) });
}

const struct screen screen_calibrate = {
    .name = "calibrate",
    .for_operator = true,
    .whole_panel = true,
    .enter = enter,
    .act = act,
    .tick = tick,
    .draw = draw,
    .hotspots = hotspots,
};
