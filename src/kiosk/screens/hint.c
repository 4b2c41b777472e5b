/* How to play, without reading: the controls lead the avatar to what it wants. */
#include "games/hud.h"
#include "kiosk/credits.h"
#include "kiosk/preferences.h"
#include "kiosk/widgets/room.h"
#include "kiosk/widgets/widgets.h"
#include "scene/motion.h"
#include "scene/panel.h"

enum { LOOP_TICKS = SECONDS(2.4), HINT_TICKS = 2 * LOOP_TICKS, SKIP_AFTER = SECONDS(0.7) };

static void hotspots(const struct kiosk *kiosk, struct hotspots *spots)
{
    struct vec field = kiosk->view.field;

    hotspots_add(spots, "play", box_edges(0, 0, field.x, field.y - preferences_height(kiosk)));
    if (preferences_lack_a_menu(kiosk))
        preferences_add(kiosk, spots, 0);
}

/* The hint starts over for a visitor who is busy with the buttons. */
static bool sets_preference(struct kiosk *kiosk, const struct gesture *gesture)
{
    int focus = kiosk->focus;
    bool set = preferences_press(kiosk, press_hotspot(kiosk, gesture));

    if (set || (kiosk->focus > 0 && kiosk->focus != focus))
        kiosk->ticks = kiosk->pressed_at = 0;
    return set;
}

static void act(struct kiosk *kiosk, const struct gesture *gesture)
{
    if (preferences_lack_a_menu(kiosk) && sets_preference(kiosk, gesture))
        return;
    if (gesture->control == CONTROL_BACK)
        kiosk_go_home(kiosk);
    else if (kiosk->ticks >= SKIP_AFTER &&
             (gesture->kind == GESTURE_TAP || gesture_confirms(gesture)))
        credits_admit(kiosk, &screen_countdown);
}

static void tick(struct kiosk *kiosk)
{
    if (kiosk->ticks >= HINT_TICKS)
        credits_admit(kiosk, &screen_countdown);
}

static void draw_figure(struct draw_list *list, struct hint_figure figure, struct vec at,
                        float scale)
{
    draw_posed(list, figure.picture, at,
               (struct pose){ .scale = scale * (figure.scale > 0 ? figure.scale : 1) });
}

static struct vec along_path(struct box stage, const struct game_hint *hint, float share)
{
    float arc = hint->sideways ? 0 : sinf(share * TURN / 2);

    return vec(lerp(box_left(stage) + 120, box_right(stage) - 120, share),
               stage.centre.y - 20 - 60 * arc);
}

static void draw_control(struct draw_list *list, enum hand hand, struct box stage,
                         struct vec avatar, bool moving)
{
    if (hand == HAND_TOUCH)
        draw_hand(list, vec_offset(avatar, 0, 76), moving);
    else if (hand == HAND_MOUSE)
        draw_picture(list, "kiosk/cursor", vec_offset(avatar, 30, 60));
    else
        draw_picture(list, moving ? "kiosk/joystick-pushed" : "kiosk/joystick",
                     vec(stage.centre.x, box_bottom(stage) - 76));
}

static void draw_lesson(const struct kiosk *kiosk, struct draw_list *list, struct box stage)
{
    const struct game_hint *hint = &games[kiosk->chosen]->hint;
    float time = draw_time(list, kiosk->ticks % LOOP_TICKS);
    float share = ease_in_out(progress(time - SECONDS(0.5), SECONDS(1.2)));
    float since_arrival = time - SECONDS(1.55);
    struct vec avatar = along_path(stage, hint, share);
    struct vec goal = along_path(stage, hint, 1);

    for (int dot = 1; dot < 10; dot++)
        draw_disc(list, along_path(stage, hint, (float)dot / 10), 7,
                  (float)dot / 10 > share ? COLOR_WOOD : COLOR_CREAM_SHADE);
    if (since_arrival < 0)
        draw_figure(list, hint->wanted, vec_offset(goal, 0, 6 * bob(time, 0)), 0.8f);
    draw_shadow(list, vec_offset(avatar, 0, 72), 130);
    draw_figure(list, hint->avatar, avatar, 1);
    for (int i = 0; i < 8 && since_arrival >= 0; i++) {
        float spread = ease_out(progress(since_arrival, SECONDS(0.5)));

        draw_posed(list, "common/star",
                   vec_add(goal, vec_polar((float)i * TURN / 8, 60 + 50 * spread)),
                   (struct pose){ .scale = 0.5f, .fade = ease_in(spread) });
    }
    draw_control(list, kiosk->controls.hand, stage, avatar, share > 0 && share < 1);
}

static void draw_warning(struct draw_list *list, struct hint_figure feared, struct vec at,
                         float scale, float time)
{
    draw_shape(list, box_at(at, 236 * scale, 236 * scale),
               (struct shape_style){ COLOR_CREAM, 118 * scale, COLOR_RED_SHADE, 14 * scale });
    draw_figure(list, feared, vec_offset(at, 4 * wave(time, 1), 0), scale);
    draw_posed(list, "kiosk/no", vec_offset(at, 84 * scale, 84 * scale),
               (struct pose){ .scale = scale });
}

static void draw(const struct kiosk *kiosk, struct draw_list *list)
{
    const struct game *game = games[kiosk->chosen];
    struct vec field = list->field;
    bool warns = game->hint.feared.picture;
    bool beside = warns && field.x >= 900;
    bool below = warns && field.y >= 1060;
    float width = fminf(field.x - (beside ? 330 : 60), 760);
    struct box panel =
        box_at(vec(field.x / 2 - (beside ? 136 : 0), field.y / 2 + (below ? -70 : 44)), width, 450);
    struct box words = box_edges(box_left(panel) + 4, box_bottom(panel) - 104, box_right(panel) - 4,
                                 box_bottom(panel) - 4);

    draw_plain_room(list);
    draw_heading(list, vec(field.x / 2, box_top(panel) - (below ? 110 : 70)), game->title, 84,
                 fminf(field.x - 60, 820));
    draw_panel(list, panel, 48);
    draw_shape(list, box_grow(words, -14), (struct shape_style){ game->band, 34, COLOR_INK, 4 });
    draw_heading(list, vec_offset(words.centre, 0, -2), game->hint.words, 44, words.size.x - 70);
    draw_lesson(kiosk, list,
                box_edges(box_left(panel), box_top(panel) + 20, box_right(panel), box_top(words)));
    if (warns)
        draw_warning(list, game->hint.feared,
                     beside  ? vec(box_right(panel) + 146, panel.centre.y - 20)
                     : below ? vec(panel.centre.x, box_bottom(panel) + 160)
                             : vec(box_right(panel) - 62, box_top(panel) + 46),
                     beside || below ? 1 : 0.56f, draw_lively_time(list, kiosk->ticks));
    preferences_draw(kiosk, list);
}

const struct screen screen_hint = {
    .name = "hint",
    .about_game = true,
    .act = act,
    .tick = tick,
    .draw = draw,
    .hotspots = hotspots,
};
