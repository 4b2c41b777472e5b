/* The two screens that offer no game: out of hours, and with no settings that can be trusted. */
#include "kiosk/service/page.h"

static void draw_closed(const struct kiosk *kiosk, struct draw_list *list)
{
    (void)kiosk;
    draw_fill(list, box_of(list->field), COLOR_BLACK);
}

const struct screen screen_closed = { .name = "closed", .idle = true, .draw = draw_closed };

static void draw_error(const struct kiosk *kiosk, struct draw_list *list)
{
    /* It shifts now and then, so as not to burn into the screen. */
    float top = list->field.y / 2 - 250 + (float)(kiosk->ticks / SECONDS(60) % 8 * 8);
    float width = fminf(list->field.x - 80, 1000);
    struct vec at = vec((list->field.x - width) / 2, top + 250);

    draw_picture(list, "kiosk/mouse-waiting", vec(list->field.x / 2, top));
    draw_heading(list, vec(list->field.x / 2, top + 150), N_("Out of order"), 72, width);
    at.y = page_paragraph(list, at, width, kiosk->reports.settings_fault.message, COLOR_GOLD);
    page_paragraph(list, vec_offset(at, 0, 16), width,
                   "Correct the file, then run: systemctl reload mousehole", COLOR_CREAM);
}

const struct screen screen_error = { .name = "error", .idle = true, .draw = draw_error };
