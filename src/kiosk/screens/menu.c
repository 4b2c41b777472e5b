/* A door for each enabled game. */
#include "games/hud.h"
#include "kiosk/credits.h"
#include "kiosk/preferences.h"
#include "kiosk/widgets/boards.h"
#include "kiosk/widgets/room.h"
#include "kiosk/widgets/widgets.h"
#include "scene/motion.h"

enum { SLOT_HEIGHT = CARD_HEIGHT + 44, HAND_TICKS = SECONDS(2) };

struct layout {
    int columns, rows;
    float scale;
    float top; /* of the first row */
};

/* The number of rows that gives the largest doors. */
static struct layout lay_out(const struct kiosk *kiosk)
{
    struct vec field = kiosk->view.field;
    int count = kiosk->settings->game.enabled.count;
    float bottom = field.y - fmaxf(preferences_height(kiosk), 8);
    float room = bottom - (field.y > 1000 ? 270 : field.x < 1000 ? 100 : 176);
    struct layout best = { 0 };

    for (int rows = 1; rows <= count; rows++) {
        int columns = (count + rows - 1) / rows;
        float scale = fminf((field.x - 24) / (float)(columns * (CARD_WIDTH + 3)),
                            room / (float)(rows * SLOT_HEIGHT));

        if (fminf(scale, 1.05f) > best.scale)
            best = (struct layout){ columns, rows, fminf(scale, 1.05f), 0 };
    }
    float height = (float)(best.rows * SLOT_HEIGHT) * best.scale;

    best.top = fminf(bottom, plain_room_floor(field) + 60 * best.scale) - height;
    best.top = fmaxf(best.top, bottom - room);
    return best;
}

static void hotspots(const struct kiosk *kiosk, struct hotspots *spots)
{
    const struct game_choice *enabled = &kiosk->settings->game.enabled;
    struct vec field = kiosk->view.field;
    struct layout layout = lay_out(kiosk);
    struct vec slot = vec_scale(vec(CARD_WIDTH + 3, SLOT_HEIGHT), layout.scale);
    float step = fminf(slot.x * 1.2f, (field.x - 24) / (float)layout.columns);

    for (int i = 0; i < enabled->count; i++) {
        int row = i / layout.columns;
        int in_row = min_int(layout.columns, enabled->count - row * layout.columns);
        float column = (float)(i % layout.columns) - (float)(in_row - 1) / 2;
        struct vec centre =
            vec(field.x / 2 + column * step, layout.top + ((float)row + 0.5f) * slot.y);

        hotspots_add(spots, game_ids[enabled->indices[i]], (struct box){ centre, slot });
    }
    preferences_add(kiosk, spots, 0);
}

static void enter(struct kiosk *kiosk)
{
    kiosk->focus = max_int(0, game_choice_place(&kiosk->settings->game.enabled, kiosk->chosen));
}

static void act(struct kiosk *kiosk, const struct gesture *gesture)
{
    int pressed = press_hotspot(kiosk, gesture);

    if (pressed < 0 || preferences_press(kiosk, pressed))
        return;
    kiosk->chosen = kiosk->settings->game.enabled.indices[pressed];
    credits_admit(kiosk, &screen_hint);
}

static void draw_header(const struct kiosk *kiosk, struct draw_list *list, float height)
{
    float width = list->field.x;
    float logo_y = height * (height > 280 ? 0.42f : 0.32f);

    if (height < 170) {
        draw_heading_beside_credits(kiosk, list, vec(width / 2, height * 0.56f), N_("Pick a game!"),
                                    64, width - 310);
        return;
    }
    draw_posed(list, "kiosk/logo", vec(width / 2, logo_y),
               (struct pose){ .scale = fminf(height / 420, 0.6f) });
    draw_heading(list, vec(width / 2, height * 0.8f), N_("Pick a game!"), height > 280 ? 72 : 52,
                 width - 60);
}

static void draw(const struct kiosk *kiosk, struct draw_list *list)
{
    const struct game_choice *enabled = &kiosk->settings->game.enabled;
    struct layout layout = lay_out(kiosk);
    struct hotspots spots = kiosk_hotspots(kiosk);
    float time = draw_lively_time(list, kiosk->ticks);
    bool touch = kiosk->controls.hand == HAND_TOUCH;
    /* Under touch nothing has the focus, so the hand wanders from door to door. */
    int wandered = list->calm ? 0 : kiosk->ticks / HAND_TICKS;
    int shown = touch ? (kiosk->focus + wandered) % enabled->count : kiosk->focus;
    struct vec hand = { 0 };

    draw_plain_room(list);
    draw_header(kiosk, list, layout.top);
    for (int i = 0; i < enabled->count; i++) {
        struct vec centre = vec_offset(spots.spots[i].box.centre, 0, -20 * layout.scale);
        bool sunk = i == kiosk->focus && kiosk->ticks == kiosk->pressed_at;

        draw_shadow(list, vec_offset(centre, 0, 216 * layout.scale), 260 * layout.scale);
        centre.y += 40 * (1 - pop_in(time - SECONDS(0.15) - 3 * (float)i));
        centre.y += sunk ? 8 : has_focus(kiosk, i) ? -14 : 0;
        if (has_focus(kiosk, i))
            draw_posed(list, "kiosk/door-glow", centre, (struct pose){ .scale = layout.scale });
        draw_card(list, games[enabled->indices[i]], centre, layout.scale);

        struct vec button = vec_offset(centre, 0, 222 * layout.scale);

        draw_posed(list, "kiosk/play", button,
                   (struct pose){ .scale = (i == shown ? 0.74f : 0.64f) * layout.scale });
        if (i == shown)
            hand = button;
    }
    if (kiosk->controls.hand != HAND_MOUSE && shown < enabled->count)
        draw_hand(list, vec_offset(hand, 24 + 10 * fabsf(wave(time, 0.75f)), -14), false);
    preferences_draw(kiosk, list);
}

const struct screen screen_menu = {
    .name = "menu",
    .enter = enter,
    .act = act,
    .draw = draw,
    .hotspots = hotspots,
};
