/* Puts a frame together: the screen, in the visitor's language, and then all that lies over it. */
#include "kiosk/credits.h"
#include "kiosk/preferences.h"
#include "kiosk/widgets/overlays.h"

struct vec kiosk_drift(const struct kiosk *kiosk)
{
    const float golden_angle = 2.4f;
    struct vec drift = vec_polar((float)(kiosk->laps % 89) * golden_angle, MAX_DRIFT);

    return kiosk->screen->attract && kiosk->laps ? vec(roundf(drift.x), roundf(drift.y))
                                                 : vec(0, 0);
}

static void move_foreground(struct draw_list *list, struct vec by)
{
    for (int i = list->backdrop_count; i < list->count; i++) {
        list->items[i].box.centre = vec_add(list->items[i].box.centre, by);
        list->items[i].clip.centre = vec_add(list->items[i].clip.centre, by);
    }
}

void kiosk_draw_screen(const struct kiosk *kiosk, float lag, struct draw_list *list)
{
    draw_begin(list, kiosk->view.field, lag);
    list->calm = kiosk->settings->access.reduced_motion;
    list->phrases = preferences_language(kiosk)->phrases;
    kiosk->screen->draw(kiosk, list);
    credits_draw(kiosk, list);
    if (kiosk->screen->attract)
        move_foreground(list, kiosk_drift(kiosk));
    /* No theme can make the service menu unreadable. */
    if (!kiosk->screen->for_operator && !kiosk->screen->idle)
        palette_apply(&kiosk->theme->palette, list, 0);
}

static bool cursor_shows(const struct kiosk *kiosk)
{
    const struct controls *controls = &kiosk->controls;
    bool over_avatar = kiosk->screen->shows_round && !kiosk->round.status.ending &&
                       vec_distance(controls->mouse, kiosk->round.status.avatar) < 50;

    return controls_cursor_shows(controls) && !over_avatar && !kiosk->screen->idle;
}

void kiosk_draw(const struct kiosk *kiosk, float lag, struct draw_list *list)
{
    int asked = kiosk_asked_ticks(kiosk);

    if (kiosk->wipe_ticks > WIPE_TICKS / 2)
        *list = kiosk->outgoing;
    else
        kiosk_draw_screen(kiosk, asked >= 0 ? 0 : lag, list);

    int first_overlay = list->count;

    list->lag = lag;
    if (asked >= 0)
        draw_still_there(list, asked);
    if (kiosk->wipe_ticks > 0)
        draw_wipe(list, WIPE_TICKS - kiosk->wipe_ticks);
    if (cursor_shows(kiosk))
        draw_picture(list, "kiosk/cursor", kiosk->controls.mouse);
    palette_apply(&kiosk->theme->palette, list, first_overlay);
}
