/* Signing a score with an animal, for those who cannot write yet. */
#include "kiosk/credits.h"
#include "kiosk/widgets/badges.h"
#include "kiosk/widgets/room.h"
#include "kiosk/widgets/widgets.h"
#include "scene/motion.h"
#include "scene/panel.h"

static void hotspots(const struct kiosk *kiosk, struct hotspots *spots)
{
    struct vec field = kiosk->view.field;
    int columns = field.y >= 1100 ? 2 : 4;
    int rows = BADGE_COUNT / columns;
    float step = fminf((field.x - 30) / (float)columns, 226);
    struct box grid =
        box_at(vec(field.x / 2, field.y * 0.61f), step * (float)columns, step * (float)rows);

    for (int i = 0; i < BADGE_COUNT; i++)
        hotspots_add(spots, badges[i].name + 1, box_cell(grid, columns, rows, i));
}

static void act(struct kiosk *kiosk, const struct gesture *gesture)
{
    struct score *score = &kiosk->result.score;
    int pressed = press_hotspot(kiosk, gesture);

    if (pressed < 0)
        return;
    copy_text(score->name, sizeof(score->name), badges[pressed].name);
    kiosk_request(kiosk, (struct request){ .kind = REQUEST_NAME_SCORE, .score = *score });
    kiosk_go(kiosk, &screen_scores);
}

static void draw(const struct kiosk *kiosk, struct draw_list *list)
{
    struct hotspots spots = kiosk_hotspots(kiosk);
    float time = draw_lively_time(list, kiosk->ticks);

    draw_plain_room(list);
    draw_heading_beside_credits(kiosk, list,
                                vec(list->field.x / 2, box_top(spots.spots[0].box) - 70),
                                N_("Pick your animal!"), 72, fminf(list->field.x - 60, 800));
    for (int i = 0; i < spots.count; i++) {
        struct box tile = box_grow(spots.spots[i].box, -12);

        if (has_focus(kiosk, i))
            draw_focus(list, tile, 44);
        draw_panel(list, tile, 44);
        draw_posed(list, badges[i].picture,
                   vec_offset(tile.centre, 0, -4 + 4 * bob(time, (float)i * 0.3f)),
                   (struct pose){ .scale = tile.size.x / 190 });
    }
}

const struct screen screen_badge = {
    .name = "name",
    .page = "badge",
    .about_game = true,
    .asks_first = true,
    .finishes = true,
    .act = act,
    .draw = draw,
    .hotspots = hotspots,
};
