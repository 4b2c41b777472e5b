#include "kiosk/preferences.h"

#include "kiosk/framing.h"
#include "kiosk/widgets/overlays.h"
#include "kiosk/widgets/widgets.h"

enum { ROW_HEIGHT = 86, BUTTON_WIDTH = 270, EDGE = 6 };
enum button { BUTTON_LANGUAGE = 1, BUTTON_REACH, BUTTON_SLOW, BUTTON_END };

static const struct language *language_at(const struct kiosk *kiosk, int index)
{
    static const struct language english = { .code = "en" };
    const struct theme *theme = kiosk->theme;

    return theme->language_count ? &theme->languages[index % theme->language_count] : &english;
}

const struct language *preferences_language(const struct kiosk *kiosk)
{
    return language_at(kiosk, kiosk->preferences.language);
}

/* Between two languages the button simply switches, so it names the other one. */
static bool switches_language(const struct kiosk *kiosk)
{
    return kiosk->theme->language_count == 2;
}

static bool is_offered(const struct kiosk *kiosk, enum button button)
{
    enum reach reach = kiosk->settings->access.reach;

    if (button == BUTTON_LANGUAGE)
        return kiosk->theme->language_count > 1;
    if (button == BUTTON_REACH)
        return reach == REACH_BUTTON || (reach == REACH_AUTO && framing_is_upright(kiosk));
    return kiosk->settings->access.slow_button;
}

static int count_offered(const struct kiosk *kiosk)
{
    int count = 0;

    for (enum button button = BUTTON_LANGUAGE; button < BUTTON_END; button++)
        count += is_offered(kiosk, button);
    return count;
}

float preferences_height(const struct kiosk *kiosk)
{
    return count_offered(kiosk) ? ROW_HEIGHT : 0;
}

bool preferences_lack_a_menu(const struct kiosk *kiosk)
{
    return kiosk->settings->game.enabled.count == 1;
}

void preferences_add(const struct kiosk *kiosk, struct hotspots *spots, float left)
{
    static const char *const names[] = {
        [BUTTON_LANGUAGE] = "language", [BUTTON_REACH] = "reach", [BUTTON_SLOW] = "slow"
    };
    struct vec field = kiosk->view.field;
    int count = count_offered(kiosk);
    float width = fminf((float)count * BUTTON_WIDTH, field.x - left - 2 * EDGE);
    float centre = fmaxf(field.x / 2, left + EDGE + width / 2);
    struct box row = box_at(vec(centre, field.y - ROW_HEIGHT / 2.0f), width, ROW_HEIGHT);
    int cell = 0;

    for (enum button button = BUTTON_LANGUAGE; button < BUTTON_END; button++)
        if (is_offered(kiosk, button))
            hotspots_add(spots, names[button], box_cell(row, count, 1, cell++))->action = button;
}

static void switch_height(struct kiosk *kiosk)
{
    struct vec mouse = view_to_panel(&kiosk->view, kiosk->controls.mouse);

    kiosk->preferences.low = !kiosk->preferences.low;
    framing_fit(kiosk);
    kiosk->controls.mouse = view_to_field(&kiosk->view, mouse);
    kiosk->wipe_ticks = WIPE_TICKS / 2;
}

bool preferences_press(struct kiosk *kiosk, int hotspot)
{
    int button = hotspot < 0 ? 0 : kiosk_hotspots(kiosk).spots[hotspot].action;

    if (button == BUTTON_SLOW) {
        kiosk->preferences.slow = !kiosk->preferences.slow;
    } else if (button == BUTTON_REACH) {
        switch_height(kiosk);
    } else if (button == BUTTON_LANGUAGE && switches_language(kiosk)) {
        kiosk->preferences.language = !kiosk->preferences.language;
    } else if (button == BUTTON_LANGUAGE) {
        kiosk->language_asked_from = kiosk->screen;
        kiosk_go(kiosk, &screen_language);
    }
    return button != 0;
}

static void draw_preference(const struct kiosk *kiosk, struct draw_list *list, int index,
                            const struct hotspot *spot)
{
    const struct preferences *chosen = &kiosk->preferences;
    bool on = spot->action == BUTTON_SLOW && chosen->slow;
    struct box face = draw_key_cap(kiosk, list, index, spot->box, on);
    struct vec icon = vec(box_left(face) + 42, face.centre.y);
    struct vec label = vec_offset(face.centre, 34, 0);
    struct text_style style = { .size = 36, .fill = COLOR_INK, .max_width = face.size.x - 104 };

    if (spot->action == BUTTON_SLOW) {
        draw_picture(list, "kiosk/tortoise", icon);
        draw_words(list, label, N_("Slow"), style);
    } else if (spot->action == BUTTON_REACH) {
        draw_posed(list, "kiosk/lower", icon, (struct pose){ .angle = chosen->low ? TURN / 2 : 0 });
        draw_words(list, label, chosen->low ? N_("Higher") : N_("Lower"), style);
    } else {
        draw_picture(list, "kiosk/globe", icon);
        draw_text(list, label,
                  language_at(kiosk, chosen->language + switches_language(kiosk))->name, style);
    }
}

void preferences_draw(const struct kiosk *kiosk, struct draw_list *list)
{
    struct hotspots spots = kiosk_hotspots(kiosk);

    for (int i = 0; i < spots.count; i++)
        if (spots.spots[i].action)
            draw_preference(kiosk, list, i, &spots.spots[i]);
}
