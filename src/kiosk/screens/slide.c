/* The last page of attract mode, where the theme has slides: a few of them on each lap. */
#include "kiosk/credits.h"
#include "kiosk/widgets/widgets.h"

enum { SLIDES_A_LAP = 3 };

static void tick(struct kiosk *kiosk)
{
    const struct theme *theme = kiosk->theme;

    if (kiosk->ticks < theme->slide_seconds * TICKS_PER_SECOND)
        return;
    kiosk->slides_in_a_row =
        (kiosk->slides_in_a_row + 1) % min_int(theme->slide_count, SLIDES_A_LAP);
    kiosk_go(kiosk, kiosk->slides_in_a_row ? &screen_slide : &screen_title);
}

static void enter(struct kiosk *kiosk)
{
    kiosk->slide = kiosk->slide % kiosk->theme->slide_count + 1;
}

static void draw(const struct kiosk *kiosk, struct draw_list *list)
{
    /* A little oversize, so that the drift bares no edge. */
    struct box place = box_grow(box_of(list->field), MAX_DRIFT);

    place.centre = vec_add(place.centre, kiosk_drift(kiosk));
    draw_fill(list, box_of(list->field), COLOR_INK);
    draw_fitted(list, kiosk->theme->slides[kiosk->slide - 1], place);
    draw_end_backdrop(list);
    draw_sign(list, credits_invitation(kiosk), draw_lively_time(list, kiosk->ticks));
}

const struct screen screen_slide = {
    .name = "attract",
    .page = "slide",
    .attract = true,
    .enter = enter,
    .tick = tick,
    .draw = draw,
};
