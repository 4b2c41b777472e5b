/* A chosen game waits for its credit. */
#include <stdio.h>

#include "kiosk/credits.h"
#include "kiosk/preferences.h"
#include "kiosk/widgets/boards.h"
#include "kiosk/widgets/room.h"
#include "kiosk/widgets/widgets.h"
#include "scene/motion.h"

enum { DROP_TICKS = SECONDS(1.6) };

static void hotspots(const struct kiosk *kiosk, struct hotspots *spots)
{
    hotspots_add(spots, "home", box_at(vec(76, kiosk->view.field.y - 76), 104, 104));
    if (preferences_lack_a_menu(kiosk))
        preferences_add(kiosk, spots, 130);
}

static void act(struct kiosk *kiosk, const struct gesture *gesture)
{
    /* Whoever hammers the start button wants a game, not the way out. */
    int pressed =
        gesture_confirms(gesture) && kiosk->focus == 0 ? -1 : press_hotspot(kiosk, gesture);

    if (gesture->control == CONTROL_BACK || pressed == 0)
        kiosk_go_home(kiosk);
    else
        preferences_press(kiosk, pressed);
}

static void tick(struct kiosk *kiosk)
{
    if (kiosk->reports.till.credits > 0 || kiosk->settings->coins.free_play)
        kiosk_go(kiosk, &screen_hint);
}

static void draw_slot(const struct kiosk *kiosk, struct draw_list *list, struct vec at)
{
    float time = draw_time(list, kiosk->ticks % DROP_TICKS);
    float drop = ease_in(progress(time - SECONDS(0.6), SECONDS(0.6)));
    int owed = kiosk->settings->coins.per_credit - kiosk->reports.till.coins;
    bool counts_coins =
        kiosk->settings->coins.slot1_value == 1 && kiosk->settings->coins.slot2_value == 1;
    char text[24];

    draw_picture(list, "kiosk/slot", at);
    draw_clip(list, box_edges(at.x - 100, at.y - 400, at.x + 100, at.y - 50));
    draw_posed(list, "kiosk/coin", vec_offset(at, 0, lerp(-170, 30, drop)),
               (struct pose){ .scale = pop_in(time) });
    draw_unclip(list);
    snprintf(text, sizeof(text), "%s%d", counts_coins ? "× " : "", max_int(owed, 1));
    draw_text(list, vec_offset(at, 0, 34), text,
              (struct text_style){ .size = 72, .fill = COLOR_INK, .max_width = 190 });
}

static void draw(const struct kiosk *kiosk, struct draw_list *list)
{
    struct vec centre = vec(list->field.x / 2, list->field.y / 2 + 50);

    draw_plain_room(list);
    draw_heading_beside_credits(kiosk, list, vec_offset(centre, 0, -280), N_("Insert coin"), 84,
                                fminf(list->field.x - 60, 800));
    draw_card(list, games[kiosk->chosen], vec_offset(centre, -150, 0), 1);
    draw_slot(kiosk, list, vec_offset(centre, 160, 90));
    draw_posed(list, "kiosk/home", kiosk_hotspots(kiosk).spots[0].box.centre,
               (struct pose){ .fade = kiosk->controls.hand == HAND_KEYS });
    preferences_draw(kiosk, list);
}

const struct screen screen_coin = {
    .name = "coin",
    .about_game = true,
    .act = act,
    .tick = tick,
    .draw = draw,
    .hotspots = hotspots,
};
