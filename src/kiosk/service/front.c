/* The service menu's first page. */
#include "kiosk/service/page.h"

static const struct {
    const char *name, *label;
    const struct screen *screen;
} pages[] = {
    { "settings", "Settings", &screen_sections },
    { "books", "Books", &screen_books },
    { "scores", "High scores", &screen_moderation },
    { "health", "Health", &screen_health },
    { "input-test", "Input test", &screen_input_test },
    { "calibrate", "Calibrate touch", &screen_calibrate },
    { "test-pattern", "Test pattern", &screen_test_pattern },
    { "sound-test", "Sound test", &screen_sound_test },
};

static const struct health_line *first_trouble(const struct health *health)
{
    for (int i = 0; i < health->count; i++)
        if (health->lines[i].trouble)
            return &health->lines[i];
    return NULL;
}

static struct box button_grid(struct vec field)
{
    struct box body = page_body(field);

    return page_take_top(&body, field.y > 1000 ? 640 : 480);
}

static void hotspots(const struct kiosk *kiosk, struct hotspots *spots)
{
    page_add_back(spots, kiosk->view.field);
    copy_text(spots->spots[0].label, sizeof(spots->spots[0].label), "Leave");
    for (int i = 0; i < ARRAY_COUNT(pages); i++) {
        struct hotspot *spot =
            page_add_button(spots, pages[i].name, pages[i].label,
                            box_cell(button_grid(kiosk->view.field), 2, ARRAY_COUNT(pages) / 2, i));

        spot->argument = i;
        spot->lit = pages[i].screen == &screen_health && first_trouble(&kiosk->reports.health);
    }
}

static void enter(struct kiosk *kiosk)
{
    kiosk->focus = 1 + kiosk->service.last_page;
}

static void act(struct kiosk *kiosk, const struct gesture *gesture)
{
    struct hotspot pressed;

    if (!page_press(kiosk, gesture, &screen_title, &pressed))
        return;
    kiosk->service.last_page = pressed.argument;
    kiosk->calibrating.afterwards = &screen_service;
    kiosk_cut(kiosk, pages[pressed.argument].screen);
}

static void draw(const struct kiosk *kiosk, struct draw_list *list)
{
    const struct health_line *trouble = first_trouble(&kiosk->reports.health);
    struct box grid = button_grid(list->field);

    page_draw(kiosk, list, "Service menu");
    page_paragraph(list, vec(box_left(grid) + 8, box_bottom(grid) + 34), grid.size.x - 16,
                   trouble ? trouble->text : "All is well.", trouble ? COLOR_GOLD : COLOR_CREAM);
}

const struct screen screen_service = {
    SERVICE_PAGE("menu"), .enter = enter, .act = act, .draw = draw, .hotspots = hotspots,
};
