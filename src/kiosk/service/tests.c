/* Pages that try out the controls, the screen and the speaker. */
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
static void act_in_input_test(struct kiosk *kiosk, const struct gesture *gesture)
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

static void tick_input_test(struct kiosk *kiosk)
{
    int held = controls_hold_ticks(&kiosk->controls, (struct box){ 0 });

    if (held >= LEAVE_TICKS && held <= kiosk->ticks)
        kiosk_cut(kiosk, &screen_service);
}

static void enter_input_test(struct kiosk *kiosk)
{
    kiosk->service.text = (struct setting_text){ "" };
}

static void draw_input_test(const struct kiosk *kiosk, struct draw_list *list)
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
    SERVICE_PAGE("input-test"), .whole_panel = true,     .enter = enter_input_test,
    .act = act_in_input_test,   .tick = tick_input_test, .draw = draw_input_test,
    .hotspots = page_only_back,
};

/* The grid comes first, then each of these over the whole screen, to show dead pixels. */
static const color bars[] = { COLOR_WHITE, 0xffff0000, 0xff00ff00, 0xff0000ff, COLOR_BLACK };

static void enter_pattern(struct kiosk *kiosk)
{
    kiosk->service.pattern = 0;
}

static void next_pattern(struct kiosk *kiosk, const struct gesture *gesture)
{
    if (gesture->kind != GESTURE_TAP && gesture->kind != GESTURE_KEY)
        return;
    if (gesture->control == CONTROL_BACK || ++kiosk->service.pattern > ARRAY_COUNT(bars))
        kiosk_cut(kiosk, &screen_service);
}

static void draw_grid(struct draw_list *list)
{
    static const char *const bar_names[] = { "white", "red", "green", "blue", "black" };
    const int greys = 16;
    struct box all = box_of(list->field);
    struct box card = box_at(all.centre, 480, 300);
    struct box ramp = page_take_bottom(&card, 100);

    for (int line = -14; line <= 14; line++) {
        draw_fill(list, box_at(vec_offset(all.centre, 60 * (float)line, 0), 2, all.size.y),
                  0xff808080);
        draw_fill(list, box_at(vec_offset(all.centre, 0, 60 * (float)line), all.size.x, 2),
                  0xff808080);
    }
    draw_shape(list, all, (struct shape_style){ .outline = COLOR_WHITE, .outline_width = 4 });
    draw_shape(list, box_at(all.centre, 660, 660),
               (struct shape_style){ COLOR_NONE, 330, COLOR_WHITE, 3 });
    for (int i = 0; i < ARRAY_COUNT(bars); i++) {
        struct box bar = box_cell(card, ARRAY_COUNT(bars), 1, i);

        draw_fill(list, bar, bars[i]);
        draw_text(list, bar.centre, bar_names[i],
                  (struct text_style){ 26, COLOR_WHITE, .outlined = true });
    }
    for (int i = 0; i < greys; i++)
        draw_fill(list, box_cell(ramp, greys, 1, i), COLOR_BLACK | 0x111111u * (color)i);
    draw_text(list, vec_offset(all.centre, 0, -210), "Press for plain colours",
              (struct text_style){ 34, COLOR_WHITE, .outlined = true });
}

static void draw_pattern(const struct kiosk *kiosk, struct draw_list *list)
{
    int pattern = kiosk->service.pattern;

    draw_fill(list, box_of(list->field), pattern ? bars[pattern - 1] : COLOR_BLACK);
    if (pattern == 0)
        draw_grid(list);
}

const struct screen screen_test_pattern = {
    SERVICE_PAGE("test-pattern"), .whole_panel = true,  .enter = enter_pattern,
    .act = next_pattern,          .draw = draw_pattern,
};

static const char *const effects[] = { "coin", "pickup", "meow", "snap", "explosion", "fanfare" };

static void sound_hotspots(const struct kiosk *kiosk, struct hotspots *spots)
{
    struct box body = page_body(kiosk->view.field);
    struct box grid = page_take_top(&body, 540);
    int rows = max_int(GAME_COUNT, ARRAY_COUNT(effects));

    page_add_back(spots, kiosk->view.field);
    for (int i = 0; i < ARRAY_COUNT(effects); i++)
        page_add_button(spots, effects[i], effects[i], box_cell(grid, 2, rows, 2 * i))->argument =
            i;
    for (int game = 0; game < GAME_COUNT; game++) {
        struct hotspot *spot = page_add_button(spots, game_ids[game], games[game]->title,
                                               box_cell(grid, 2, rows, 2 * game + 1));

        spot->argument = ARRAY_COUNT(effects) + game;
        spot->lit = kiosk->output.sounds.tune == games[game]->tune;
    }
}

static void play_sound(struct kiosk *kiosk, const struct gesture *gesture)
{
    struct sound_list *sounds = &kiosk->output.sounds;
    struct hotspot pressed;

    if (!page_press(kiosk, gesture, &screen_service, &pressed))
        return;
    if (pressed.argument < ARRAY_COUNT(effects))
        sound_play(sounds, effects[pressed.argument]);
    else
        sounds->tune = pressed.lit ? NULL : games[pressed.argument - ARRAY_COUNT(effects)]->tune;
}

static void draw_sound_test(const struct kiosk *kiosk, struct draw_list *list)
{
    struct box body = page_body(list->field);
    char text[64];

    page_draw(kiosk, list, "Sound test");
    snprintf(text, sizeof(text), "The volume is %d. Health names the sound card.",
             kiosk->settings->sound.volume);
    page_paragraph(list, vec(box_left(body) + 6, box_top(body) + 570), body.size.x - 12, text,
                   COLOR_GREY);
}

const struct screen screen_sound_test = {
    SERVICE_PAGE("sound-test"),
    .act = play_sound,
    .draw = draw_sound_test,
    .hotspots = sound_hotspots,
};
