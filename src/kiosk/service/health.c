/* How the cabinet is, in plain words. */
#include "kiosk/service/page.h"

static void draw(const struct kiosk *kiosk, struct draw_list *list)
{
    const struct health *health = &kiosk->reports.health;
    struct box body = page_body(list->field);
    float y = box_top(body) + 30;

    page_draw(kiosk, list, "Health");
    /* Troubles come first, in case the rest does not fit. */
    for (int troubles = 1; troubles >= 0; troubles--) {
        for (const struct health_line *line = health->lines; line < health->lines + health->count;
             line++) {
            if (line->trouble != troubles)
                continue;
            draw_posed(list, troubles ? "kiosk/no" : "kiosk/tick", vec(box_left(body) + 24, y),
                       (struct pose){ .scale = 0.46f });
            y = 12 + page_paragraph(list, vec(box_left(body) + 60, y), body.size.x - 60, line->text,
                                    troubles ? COLOR_GOLD : COLOR_CREAM);
        }
    }
}

const struct screen screen_health = {
    SERVICE_PAGE("health"),
    .act = page_act_back,
    .draw = draw,
    .hotspots = page_only_back,
};
