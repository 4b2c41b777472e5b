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

static int height_percent(const struct kiosk *kiosk)
{
    return framing_is_low(kiosk) ? kiosk->settings->access.reach_height : 100;
}

bool framing_is_upright(const struct kiosk *kiosk)
{
    struct vec field = view_best_field(kiosk->panel.width, kiosk->panel.height, rotation(kiosk), 0);

    return field.y > field.x;
}

struct vec framing_best_field(const struct kiosk *kiosk)
{
    return view_best_low_field(kiosk->panel.width, kiosk->panel.height, rotation(kiosk),
                               kiosk->settings->display.margin, height_percent(kiosk));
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

    kiosk->view = view_create_low(kiosk->panel.width, kiosk->panel.height, rotation(kiosk),
                                  kiosk->settings->display.margin, height_percent(kiosk), field);
    kiosk->controls.field = field;
    kiosk->controls.finger_lead = finger_lead(kiosk);
}
