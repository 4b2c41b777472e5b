/* Each language on offer, by its own name, low enough for a child to press. */
#include "kiosk/widgets/room.h"
#include "kiosk/widgets/widgets.h"

static void hotspots(const struct kiosk *kiosk, struct hotspots *spots)
{
    struct vec field = kiosk->view.field;
    int count = kiosk->theme->language_count;
    int columns = field.x >= 1000 && count > 4 ? 3 : 2;
    int rows = (count + columns - 1) / columns;
    float height = fminf((float)rows * 140, field.y * 0.64f);
    float bottom = fminf(field.y - 10, field.y * 0.7f + height / 2);
    struct box grid = box_at(vec(field.x / 2, bottom - height / 2),
                             fminf(field.x - 30, (float)columns * 360), height);

    for (int i = 0; i < count; i++) {
        struct box cell = box_cell(grid, columns, rows, i);

        if (i / columns == rows - 1)
            cell.centre.x += (float)(columns * rows - count) * cell.size.x / 2;
        hotspots_add(spots, kiosk->theme->languages[i].code, cell);
    }
}

static void enter(struct kiosk *kiosk)
{
    kiosk->focus = kiosk->preferences.language % kiosk->theme->language_count;
}

static void act(struct kiosk *kiosk, const struct gesture *gesture)
{
    int pressed = press_hotspot(kiosk, gesture);

    if (pressed >= 0)
        kiosk->preferences.language = pressed;
    if (pressed >= 0 || gesture->control == CONTROL_BACK)
        kiosk_go(kiosk, kiosk->language_asked_from);
}

static void draw(const struct kiosk *kiosk, struct draw_list *list)
{
    struct hotspots spots = kiosk_hotspots(kiosk);

    draw_plain_room(list);
    draw_picture(list, "kiosk/large-globe",
                 vec(list->field.x / 2, box_top(spots.spots[0].box) - 115));
    for (int i = 0; i < spots.count; i++) {
        struct box face =
            draw_key_cap(kiosk, list, i, spots.spots[i].box, i == kiosk->preferences.language);

        draw_text(list, face.centre, kiosk->theme->languages[i].name,
                  (struct text_style){ .size = fminf(56, face.size.y * 0.7f),
                                       .fill = COLOR_INK,
                                       .max_width = face.size.x - 40 });
    }
}

const struct screen screen_language = {
    .name = "language",
    .enter = enter,
    .act = act,
    .draw = draw,
    .hotspots = hotspots,
};
