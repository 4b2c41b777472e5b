#include "kiosk/widgets/widgets.h"

#include <assert.h>

#include "scene/motion.h"
#include "scene/panel.h"

struct hotspot *hotspots_add(struct hotspots *spots, const char *name, struct box box)
{
    assert(spots->count < MAX_HOTSPOTS);

    struct hotspot *spot = &spots->spots[spots->count++];

    *spot = (struct hotspot){ .box = box };
    copy_text(spot->name, sizeof(spot->name), name);
    return spot;
}

static int hotspot_at(const struct hotspots *spots, struct vec at)
{
    for (int i = spots->count - 1; i >= 0; i--)
        if (box_contains(spots->spots[i].box, at))
            return i;
    return -1;
}

/* Left and right go through them in order, so that two buttons are enough to reach any. */
static int neighbour(const struct hotspots *spots, int from, enum control direction)
{
    int best = from;
    float least = INFINITY;

    if (direction == CONTROL_LEFT || direction == CONTROL_RIGHT)
        return (from + spots->count + (direction == CONTROL_LEFT ? -1 : 1)) % spots->count;

    for (int i = 0; i < spots->count; i++) {
        struct vec gap = vec_sub(spots->spots[i].box.centre, spots->spots[from].box.centre);
        float ahead = direction == CONTROL_UP ? -gap.y : gap.y;
        float cost = 4 * ahead + fabsf(gap.x);

        if (ahead > 1 && cost < least) {
            least = cost;
            best = i;
        }
    }
    return best;
}

static void move_focus(struct kiosk *kiosk, int hotspot)
{
    if (hotspot < 0 || hotspot == kiosk->focus)
        return;
    kiosk->focus = hotspot;
    kiosk->pressed_at = -TICKS_PER_SECOND;
    if (kiosk->controls.hand != HAND_TOUCH)
        sound_play(&kiosk->output.sounds, "focus");
}

int press_hotspot(struct kiosk *kiosk, const struct gesture *gesture)
{
    struct hotspots spots = kiosk_hotspots(kiosk);
    enum control control = gesture->control;

    /* Buttons come and go with the settings and the scores. */
    kiosk->focus = min_int(kiosk->focus, spots.count - 1);
    if (gesture->kind == GESTURE_MOTION || gesture->kind == GESTURE_TAP) {
        int under = hotspot_at(&spots, gesture->at);

        move_focus(kiosk, under);
        if (gesture->kind == GESTURE_MOTION || under < 0)
            return -1;
    } else if (control >= CONTROL_LEFT && control <= CONTROL_DOWN) {
        move_focus(kiosk, neighbour(&spots, kiosk->focus, control));
        return -1;
    } else if (!gesture_confirms(gesture)) {
        return -1;
    }
    kiosk->pressed_at = kiosk->ticks;
    sound_play(&kiosk->output.sounds, "press");
    return kiosk->focus;
}

bool has_focus(const struct kiosk *kiosk, int hotspot)
{
    return kiosk->focus == hotspot && kiosk->controls.hand != HAND_TOUCH;
}

bool is_sunk(const struct kiosk *kiosk, int hotspot)
{
    return kiosk->focus == hotspot && kiosk->ticks - kiosk->pressed_at < SECONDS(0.15);
}

void draw_focus(struct draw_list *list, struct box box, float radius)
{
    draw_shape(list, box_grow(box, 9),
               (struct shape_style){ COLOR_GOLD, radius + 9, COLOR_INK, 3 });
}

void draw_button(const struct kiosk *kiosk, struct draw_list *list, int hotspot,
                 const char *picture, struct box box)
{
    float time = draw_lively_time(list, kiosk->ticks);
    bool sunk = is_sunk(kiosk, hotspot);

    if (has_focus(kiosk, hotspot))
        draw_focus(list, box, box.size.x / 2);
    draw_posed(list, picture, vec_offset(box.centre, 0, sunk ? 5 : 0),
               (struct pose){ .scale = pop_in(time) * box.size.x / 100 });
}

struct box draw_key_cap(const struct kiosk *kiosk, struct draw_list *list, int hotspot,
                        struct box box, bool on)
{
    struct box key = box_grow(box, -7);

    key.centre.y += is_sunk(kiosk, hotspot) ? 4 : 0;
    if (has_focus(kiosk, hotspot))
        draw_focus(list, box_grow(key, -1), 30);
    if (on) {
        draw_raised(list, key, 30, COLOR_GOLD, COLOR_GOLD_SHADE);
        draw_posed(list, "kiosk/tick", vec(box_right(key) - 16, box_top(key) + 6),
                   (struct pose){ .scale = 0.6f });
    } else {
        draw_panel(list, key, 30);
    }
    key.centre.y -= 3;
    return key;
}

void draw_hand(struct draw_list *list, struct vec at, bool pressing)
{
    draw_posed(list, "kiosk/hand", vec_offset(at, 56, 30),
               (struct pose){ .scale = pressing ? 0.94f : 1 });
}

void draw_invitation(struct draw_list *list, struct vec at, float time)
{
    const int period = SECONDS(1.3);
    float share = fmodf(time + (float)period, (float)period) / (float)period;
    bool pressing = share < 0.25f;
    float raised = pressing ? 0 : sinf((share - 0.25f) / 0.75f * TURN / 2);
    float ripple = floorf(share * 16) / 16;

    draw_posed(list, "kiosk/ripple", vec_offset(at, 0, 18),
               (struct pose){ .scale = lerp(0.66f, 1, ease_out(ripple)), .fade = ripple });
    draw_picture(list, pressing ? "kiosk/button-down" : "kiosk/button", at);
    draw_hand(list, vec_offset(at, -6 + 14 * raised, 2 - 30 * raised), pressing);
}

void draw_sign(struct draw_list *list, const char *words, float time)
{
    struct box sign = box_at(vec(204, list->field.y - 56), 372, 84);
    struct vec button = vec(box_left(sign) + 46, sign.centre.y - 3);

    draw_panel(list, sign, 36);
    draw_posed(list, "kiosk/play", button,
               (struct pose){ .scale = bob(time, 0) > 0 ? 0.66f : 0.6f });
    draw_words(list, vec_offset(sign.centre, 34, -3), words,
               (struct text_style){ .size = 52, .fill = COLOR_INK, .max_width = 260 });
}

void draw_heading(struct draw_list *list, struct vec at, const char *words, float size,
                  float max_width)
{
    draw_words(list, at, words,
               (struct text_style){
                   .size = size, .fill = COLOR_CREAM, .outlined = true, .max_width = max_width });
}

void draw_confetti(struct draw_list *list, float time)
{
    static const char *const pieces[] = { "kiosk/confetti-gold", "kiosk/confetti-pink",
                                          "kiosk/confetti-mint" };
    struct rng scatter = rng_seed(7);
    float drop = list->field.y + 60;

    for (int i = 0; i < 30 && !list->calm; i++) {
        float x = rng_between(&scatter, 0, list->field.x);
        float speed = rng_between(&scatter, 2.5f, 5);
        float fallen = time * speed - rng_between(&scatter, 0, drop);
        float sway = bob(time, (float)i * 0.37f);

        if (fallen > 0)
            draw_posed(list, pieces[i % ARRAY_COUNT(pieces)],
                       vec(x + 24 * sway, fmodf(fallen, drop) - 30),
                       (struct pose){ .angle = roundf(sway * 4) * TURN / 20 });
    }
}
