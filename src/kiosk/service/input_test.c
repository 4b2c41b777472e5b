/* Shows every touch, key and stick as the kiosk takes it. */
#include <stdio.h>

#include "kiosk/service/page.h"
#include "settings/keys.h"
#include "settings/words.h"

enum { LEAVE_TICKS = SECONDS(1) };

static const char *meaning_of(enum control control)
{
    for (int i = 0; i < settings_count; i++)
        if (settings_table[i].type == SETTING_KEYS && settings_table[i].control == control)
            return settings_table[i].label;
    return "not mapped";
}

/* Keys are what is being tested, so only a tap or a hold leaves. */
static void act(struct kiosk *kiosk, const struct gesture *gesture)
{
    const struct player_event *event = gesture->event;

    if (gesture->kind == GESTURE_TAP)
        page_act_back(kiosk, gesture);
    if (!event || event->type != INPUT_PRESS)
        return;

    struct setting_text earlier = kiosk->service.text;
    const char *name = key_name(event->code);

    kiosk->service.text = (struct setting_text){ "" };
    words_add(&kiosk->service.text, "%s (%s)%s%.150s", name ? name : "a key with no name",
              meaning_of(gesture->control), *earlier.text ? ", " : "", earlier.text);
}

static void tick(struct kiosk *kiosk)
{
    int held = controls_hold_ticks(&kiosk->controls, (struct box){ 0 });

    if (held >= LEAVE_TICKS && held <= kiosk->ticks)
        kiosk_cut(kiosk, &screen_service);
}

static void enter(struct kiosk *kiosk)
{
    kiosk->service.text = (struct setting_text){ "" };
}

static void draw(const struct kiosk *kiosk, struct draw_list *list)
{
    const struct controls *controls = &kiosk->controls;
    struct box body = page_body(list->field);
    struct vec stick = vec(box_right(body) - 110, box_bottom(body) - 120);
    struct vec at = vec(box_left(body) + 6, box_top(body) + 24);
    char text[64];

    page_draw(kiosk, list, "Input test");
    at.y =
        page_paragraph(list, at, body.size.x,
                       "Touch, move or press anything. Holding the Back key leaves.", COLOR_GREY);
    snprintf(text, sizeof(text), "Held now: %d", controls_held_count(controls));
    at.y = page_paragraph(list, vec_offset(at, 0, 16), body.size.x, text, COLOR_CREAM);
    page_paragraph(list, vec_offset(at, 0, 16), body.size.x, kiosk->service.text.text, COLOR_GOLD);
    draw_shape(list, box_at(stick, 200, 200),
               (struct shape_style){ COLOR_INK, 24, COLOR_CREAM, 3 });
    draw_disc(list, vec_add(stick, vec_scale(controls_stick(controls), 64)), 28, COLOR_RED);
    for (int i = 0; i < MAX_CONTACTS; i++)
        if (controls->fingers.contacts[i].down)
            draw_posed(list, "kiosk/target", controls->fingers.contacts[i].at,
                       (struct pose){ .scale = 1.3f });
}

const struct screen screen_input_test = {
    SERVICE_PAGE("input-test"),
    .whole_panel = true,
    .enter = enter,
    .act = act,
    .tick = tick,
    .draw = draw,
    .hotspots = page_only_back,
};
