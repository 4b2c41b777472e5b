#include "kiosk/framing.h"

enum { FINGER_LEAD_MM = 20 };

static int rotation(const struct kiosk *kiosk)
{
    int chosen = kiosk->settings->display.rotate;

    return chosen == ROTATE_AUTO ? kiosk->panel.rotation : chosen;
}

bool framing_is_low(const struct kiosk *kiosk)
{
    bool low = kiosk->preferences.low || kiosk->settings->access.reach == REACH_ALWAYS;

    return low && !kiosk->screen->whole_panel;
}

static struct mounting mounting(const struct kiosk *kiosk)
{
    return (struct mounting){
        .width = kiosk->panel.width,
        .height = kiosk->panel.height,
        .rotation = rotation(kiosk),
        .margin_percent = kiosk->settings->display.margin,
        .lowered_percent = framing_is_low(kiosk) ? 100 - kiosk->settings->access.reach_height : 0,
    };
}

bool framing_is_upright(const struct kiosk *kiosk)
{
    struct vec field = view_best_field(
        (struct mounting){ kiosk->panel.width, kiosk->panel.height, .rotation = rotation(kiosk) });

    return field.y > field.x;
}

struct vec framing_best_field(const struct kiosk *kiosk)
{
    return view_best_field(mounting(kiosk));
}

/* Televisions and projectors misreport their size, so the answer is kept plausible. */
static float finger_lead(const struct kiosk *kiosk)
{
    const struct panel *panel = &kiosk->panel;

    if (panel->width_mm <= 0)
        return 80;
    float pixels_per_mm = (float)panel->width / (float)panel->width_mm;

    return clamp(FINGER_LEAD_MM * pixels_per_mm / kiosk->view.scale, 45, 170);
}

void framing_fit(struct kiosk *kiosk)
{
    struct vec field =
        kiosk->screen->shows_round ? kiosk->round.setup.field : framing_best_field(kiosk);

    kiosk->view = view_create(mounting(kiosk), field);
    kiosk->controls.field = field;
    kiosk->controls.finger_lead = finger_lead(kiosk);
}
