/* Three initials, from a keyboard on the screen or a real one. */
#include <string.h>

#include "games/hud.h"
#include "kiosk/credits.h"
#include "kiosk/widgets/room.h"
#include "kiosk/widgets/widgets.h"
#include "scene/motion.h"
#include "scene/panel.h"

enum { LETTERS = 26, BUTTON_ERASE = LETTERS, BUTTON_DONE, BUTTON_COUNT };
enum { ACCEPT_IDLE_TICKS = SECONDS(20) };

static const char *const button_names[BUTTON_COUNT] = {
    "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M",     "N",
    "O", "P", "Q", "R", "S", "T", "U", "V", "W", "X", "Y", "Z", "erase", "done",
};

struct layout {
    int columns;
    struct vec step; /* from one key to the next */
    struct box keys;
};

static struct layout lay_out(struct vec field)
{
    int columns = field.y >= 1100 ? 6 : 7;
    int rows = (BUTTON_COUNT + columns - 1) / columns;
    struct vec step = vec(fminf((field.x - 30) / (float)columns, 136), columns == 6 ? 118 : 102);
    float bottom = field.y - 14 - (field.y - 720) * 0.22f;

    return (struct layout){
        columns,
        step,
        box_at(vec(field.x / 2, bottom - step.y * (float)rows / 2), step.x * (float)columns,
               step.y * (float)rows),
    };
}

static void hotspots(const struct kiosk *kiosk, struct hotspots *spots)
{
    struct layout layout = lay_out(kiosk->view.field);

    for (int i = 0; i < BUTTON_COUNT; i++) {
        int row = i / layout.columns;
        float left = box_left(layout.keys) + layout.step.x * (float)(i % layout.columns);
        float top = box_top(layout.keys) + layout.step.y * (float)row;
        float right = i == BUTTON_DONE ? box_right(layout.keys) : left + layout.step.x;

        hotspots_add(spots, button_names[i], box_edges(left, top, right, top + layout.step.y));
    }
}

static int typed_count(const struct kiosk *kiosk)
{
    return (int)strlen(kiosk->result.score.name);
}

static void store_name(struct kiosk *kiosk)
{
    if (typed_count(kiosk) > 0 && kiosk_allows_name(kiosk, kiosk->result.score.name))
        kiosk_request(kiosk,
                      (struct request){ .kind = REQUEST_NAME_SCORE, .score = kiosk->result.score });
}

/* Wipes a name that will not do, before anyone else can read it. */
static bool refuse_name(struct kiosk *kiosk)
{
    if (kiosk_allows_name(kiosk, kiosk->result.score.name))
        return false;
    memset(kiosk->result.score.name, 0, sizeof(kiosk->result.score.name));
    kiosk->result.refused_ticks = SECONDS(2.5);
    sound_play(&kiosk->output.sounds, "miss");
    return true;
}

static void finish(struct kiosk *kiosk)
{
    if (refuse_name(kiosk))
        return;
    store_name(kiosk);
    kiosk_go(kiosk, &screen_scores);
}

static void type(struct kiosk *kiosk, char letter)
{
    int count = typed_count(kiosk);

    if (count < INITIALS) {
        kiosk->result.score.name[count] = letter;
        sound_play_pitched(&kiosk->output.sounds, "pop", 2 * count);
    }
    if (typed_count(kiosk) == INITIALS && !refuse_name(kiosk)) {
        kiosk->focus = BUTTON_DONE;
        kiosk->pressed_at = -TICKS_PER_SECOND;
    }
}

static void erase(struct kiosk *kiosk)
{
    kiosk->result.score.name[max_int(0, typed_count(kiosk) - 1)] = '\0';
}

/* A player who steered with letters may have only those, on an encoder, and goes on steering. */
static bool is_typing(struct kiosk *kiosk, const struct gesture *gesture)
{
    if (!gesture->letter || typed_count(kiosk) == INITIALS)
        return false;
    if (gesture->control == CONTROL_NONE)
        kiosk->controls.steers_by_letters = false;
    return !kiosk->controls.steers_by_letters;
}

static void act(struct kiosk *kiosk, const struct gesture *gesture)
{
    if (is_typing(kiosk, gesture)) {
        kiosk->controls.heading = CONTROL_NONE;
        kiosk->focus = BUTTON_DONE;
        type(kiosk, gesture->letter);
        return;
    }
    int pressed = press_hotspot(kiosk, gesture);

    if (pressed == BUTTON_DONE)
        finish(kiosk);
    else if (pressed == BUTTON_ERASE || gesture->control == CONTROL_BACK)
        erase(kiosk);
    else if (pressed >= 0)
        type(kiosk, button_names[pressed][0]);
}

static void enter(struct kiosk *kiosk)
{
    kiosk->result.refused_ticks = 0;
}

static void tick(struct kiosk *kiosk)
{
    count_down(&kiosk->result.refused_ticks);
    if (typed_count(kiosk) == INITIALS && kiosk->idle_ticks >= ACCEPT_IDLE_TICKS)
        finish(kiosk);
}

static void draw_slots(const struct kiosk *kiosk, struct draw_list *list, struct vec centre)
{
    float time = draw_lively_time(list, kiosk->ticks);

    for (int i = 0; i < INITIALS; i++) {
        struct box slot = box_at(vec_offset(centre, 136 * (float)(i - 1), 0), 122, 138);
        char letter[] = { kiosk->result.score.name[i], '\0' };

        if (letter[0])
            draw_raised(list, slot, 28, COLOR_GOLD, COLOR_GOLD_SHADE);
        else
            draw_shape(list, slot, (struct shape_style){ COLOR_INK, 28, COLOR_CREAM, 4 });
        draw_text(list, vec_offset(slot.centre, 0, -3), letter,
                  (struct text_style){ .size = 108, .fill = COLOR_INK });
        if (i == typed_count(kiosk))
            draw_shape(list, box_at(vec_offset(slot.centre, 0, 38 + 4 * wave(time, 1)), 70, 12),
                       (struct shape_style){ .fill = COLOR_GOLD, .radius = 6 });
    }
}

static void draw_key(const struct kiosk *kiosk, struct draw_list *list, int button, struct box box)
{
    bool sunk = is_sunk(kiosk, button);
    struct box key = box_grow(box, -6);

    key.centre.y += sunk ? 5 : 0;
    if (has_focus(kiosk, button))
        draw_focus(list, key, 24);

    struct vec face = vec_offset(key.centre, 0, -3);

    if (button == BUTTON_DONE) {
        draw_raised(list, key, 24, COLOR_GREEN, COLOR_GREEN_SHADE);
        draw_picture(list, "kiosk/tick", face);
    } else if (button == BUTTON_ERASE) {
        draw_raised(list, key, 24, COLOR_RED, COLOR_RED_SHADE);
        draw_picture(list, "kiosk/erase", face);
    } else {
        if (sunk || has_focus(kiosk, button))
            draw_raised(list, key, 24, COLOR_GOLD, COLOR_GOLD_SHADE);
        else
            draw_panel(list, key, 24);
        draw_text(list, face, button_names[button],
                  (struct text_style){ .size = 62, .fill = COLOR_INK });
    }
}

static void draw_beside_slots(const struct kiosk *kiosk, struct draw_list *list, struct vec slots)
{
    float hop = 14 * fabsf(bob(draw_lively_time(list, kiosk->ticks), 0));
    bool beside = list->field.x >= 860;
    struct vec mouse = beside ? vec_offset(slots, -320, 0) : vec_offset(slots, -130, -270);
    struct vec score = beside ? vec_offset(slots, 320, 0) : vec_offset(slots, 110, -260);

    if (!beside && mouse.y < 130)
        return;
    draw_picture(list, "kiosk/mouse-joy", vec_offset(mouse, 0, -hop));
    draw_text(
        list, score,
        format_score(kiosk->result.score.value, games[kiosk->chosen]->score_is_seconds).text,
        (struct text_style){ .size = 96, .fill = COLOR_GOLD, .outlined = true, .max_width = 200 });
}

static void draw(const struct kiosk *kiosk, struct draw_list *list)
{
    struct hotspots spots = kiosk_hotspots(kiosk);
    struct vec slots = vec(list->field.x / 2, box_top(lay_out(list->field).keys) - 92);

    draw_plain_room(list);
    draw_heading_beside_credits(kiosk, list, vec_offset(slots, 0, -126),
                                kiosk->result.refused_ticks ? N_("Try other letters")
                                                            : N_("What's your name?"),
                                62, fminf(list->field.x - 60, 760));
    draw_slots(kiosk, list, slots);
    draw_beside_slots(kiosk, list, slots);
    for (int i = 0; i < spots.count; i++)
        draw_key(kiosk, list, i, spots.spots[i].box);
    if (typed_count(kiosk) == INITIALS && kiosk->controls.hand == HAND_TOUCH)
        draw_hand(list,
                  vec_offset(spots.spots[BUTTON_DONE].box.centre,
                             24 + 10 * fabsf(wave(draw_lively_time(list, kiosk->ticks), 0.75f)),
                             -6),
                  false);
}

const struct screen screen_name = {
    .name = "name",
    .about_game = true,
    .finishes = true,
    .asks_first = true,
    .enter = enter,
    .act = act,
    .tick = tick,
    .time_out = store_name,
    .draw = draw,
    .hotspots = hotspots,
};
