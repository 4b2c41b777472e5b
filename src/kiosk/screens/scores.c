/* A game's two tables: the last page of attract mode, and the last screen of a visit. */
#include "kiosk/credits.h"
#include "kiosk/widgets/boards.h"
#include "kiosk/widgets/room.h"
#include "kiosk/widgets/widgets.h"
#include "scene/motion.h"

enum { BEST_TICKS = SECONDS(8), SCORES_IDLE_TICKS = SECONDS(20) };
enum { BUTTON_AGAIN, BUTTON_HOME };

struct layout {
    struct vec heading;
    struct box boards;
    struct vec card; /* zero where there is no room */
    struct box again, home;
};

static struct layout lay_out(struct vec field)
{
    struct layout layout = { 0 };

    if (field.x >= 900) {
        bool wide = field.x >= 1180;
        float width = fminf(field.x - (wide ? 500 : 210), 830);
        float left = wide ? (field.x - width + 90) / 2 : 30;
        float side = (left + width + field.x) / 2;

        layout.boards = box_edges(left, wide ? 60 : 96, left + width, field.y - 22);
        if (wide)
            layout.card = vec(left / 2 - 4, 440);
        else
            layout.heading = vec(layout.boards.centre.x, 52);
        layout.again = box_at(vec(side, 420), 150, 150);
        layout.home = box_at(vec(side, 590), 104, 104);
        return layout;
    }
    float height = fminf(field.y - 240, 800);
    float top = 96 + (field.y - 240 - height) * 0.55f;
    float below = fminf((top + height + field.y) / 2, top + height + 120);
    float button = field.y > 1000 ? 150 : 118;

    layout.heading = vec(field.x / 2, top * 0.7f - 14);
    layout.boards = box_edges(28, top, field.x - 14, top + height);
    layout.again = box_at(vec(field.x / 2 + 90, below), button, button);
    layout.home = box_at(vec(field.x / 2 - 100, below), 104, 104);
    return layout;
}

static void draw_tables(const struct kiosk *kiosk, struct draw_list *list,
                        const struct layout *layout)
{
    const struct game *game = games[kiosk->chosen];

    draw_plain_room(list);
    if (vec_is_zero(layout->card))
        draw_heading_beside_credits(kiosk, list, layout->heading, game->title,
                                    layout->heading.y > 80 ? 84 : 56, layout->boards.size.x);
    else
        draw_card(list, game, layout->card, 1);
    draw_boards(kiosk, list, layout->boards);
}

static void tick_best(struct kiosk *kiosk)
{
    if (kiosk->ticks < BEST_TICKS)
        return;
    kiosk->featured++;
    kiosk->slides_in_a_row = 0;
    kiosk_go(kiosk, kiosk->theme->slide_count ? &screen_slide : &screen_title);
    kiosk->laps++;
}

static void draw_best(const struct kiosk *kiosk, struct draw_list *list)
{
    struct layout layout = lay_out(list->field);
    struct vec button = vec_offset(vec_lerp(layout.again.centre, layout.home.centre, 0.5f), -24, 0);
    float reach = fmaxf(0, bob(draw_lively_time(list, kiosk->ticks), 0));

    draw_tables(kiosk, list, &layout);
    draw_posed(list, "kiosk/play", button, (struct pose){ .scale = reach > 0 ? 1.2f : 1.1f });
    draw_hand(list, vec_offset(button, 4 + 12 * reach, 24 + 12 * reach), reach == 0);
}

const struct screen screen_best = {
    .name = "attract",
    .page = "scores",
    .attract = true,
    .about_game = true,
    .tick = tick_best,
    .draw = draw_best,
};

static void hotspots(const struct kiosk *kiosk, struct hotspots *spots)
{
    struct layout layout = lay_out(kiosk->view.field);

    hotspots_add(spots, "again", layout.again);
    hotspots_add(spots, "home", layout.home);
}

static void act(struct kiosk *kiosk, const struct gesture *gesture)
{
    int pressed = press_hotspot(kiosk, gesture);

    if (pressed == BUTTON_AGAIN && kiosk_offers_chosen(kiosk))
        credits_admit(kiosk, &screen_countdown);
    else if (pressed >= 0 || gesture->control == CONTROL_BACK)
        kiosk_go_home(kiosk);
}

static void tick(struct kiosk *kiosk)
{
    if (kiosk->idle_ticks >= SCORES_IDLE_TICKS)
        kiosk_go(kiosk, &screen_title);
}

static void draw(const struct kiosk *kiosk, struct draw_list *list)
{
    struct layout layout = lay_out(list->field);

    draw_tables(kiosk, list, &layout);
    draw_button(kiosk, list, BUTTON_AGAIN, "kiosk/again", layout.again);
    draw_button(kiosk, list, BUTTON_HOME, "kiosk/home", layout.home);
}

const struct screen screen_scores = {
    .name = "scores",
    .about_game = true,
    .act = act,
    .tick = tick,
    .draw = draw,
    .hotspots = hotspots,
};
