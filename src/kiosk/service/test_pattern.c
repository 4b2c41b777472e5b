/* A grid and plain colours, for judging the screen. */
#include "kiosk/service/page.h"

/* The grid comes first, then each of these over the whole screen, to show dead pixels. */
static const color bars[] = { COLOR_WHITE, 0xffff0000, 0xff00ff00, 0xff0000ff, COLOR_BLACK };

static void enter(struct kiosk *kiosk)
{
    kiosk->service.pattern = 0;
}

static void act(struct kiosk *kiosk, const struct gesture *gesture)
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

static void draw(const struct kiosk *kiosk, struct draw_list *list)
{
    int pattern = kiosk->service.pattern;

    draw_fill(list, box_of(list->field), pattern ? bars[pattern - 1] : COLOR_BLACK);
    if (pattern == 0)
        draw_grid(list);
}

const struct screen screen_test_pattern = {
    SERVICE_PAGE("test-pattern"), .whole_panel = true, .enter = enter, .act = act, .draw = draw,
};
