/* A keyboard, for a setting that takes more than a step up or down. */
#include <string.h>

#include "kiosk/service/page.h"
#include "settings/words.h"

static const char characters[] = "1234567890abcdefghijklmnopqrstuvwxyz:-,_";
static const char *const commands[] = { "Space", "Erase", "Clear", "OK" };

enum { SHOWN_CHARACTERS = 40 };

static void enter(struct kiosk *kiosk)
{
    const struct setting *setting = kiosk->service.editing;

    kiosk->service.text = setting->type == SETTING_PIN ? (struct setting_text){ "" }
                                                       : setting_format(setting, kiosk->settings);
    kiosk->service.refusal = (struct error){ "" };
}

static void hotspots(const struct kiosk *kiosk, struct hotspots *spots)
{
    struct box body = page_body(kiosk->view.field);
    struct box top = page_take_top(&body, fminf(body.size.y, 760));
    struct box last_row = page_take_bottom(&top, PAGE_BUTTON);
    int columns = top.size.x >= 10 * PAGE_BUTTON ? 10 : 8;
    int rows = (int)strlen(characters) / columns;
    struct box keys = page_take_bottom(&top, (float)rows * PAGE_BUTTON);

    page_add_back(spots, kiosk->view.field);
    for (int i = 0; characters[i]; i++) {
        char name[] = { characters[i], '\0' };

        page_add_button(spots, name, name, box_cell(keys, columns, rows, i));
    }
    for (int i = 0; i < ARRAY_COUNT(commands); i++)
        page_add_button(spots, commands[i], commands[i],
                        box_cell(last_row, ARRAY_COUNT(commands), 1, i));
}

/* A key belongs to one control, so a slip could take away the way into this menu. */
static bool spares_switches(struct kiosk *kiosk, const struct settings *trial)
{
    for (const struct setting *s = settings_table; s < settings_table + settings_count; s++)
        if (s != kiosk->service.editing && s->control >= CONTROL_COIN1 &&
            kiosk->settings->keys.keys[s->control].count && !trial->keys.keys[s->control].count)
            return error_set(&kiosk->service.refusal, "That is the key of %s. Change that first.",
                             setting_key(s).text);
    return true;
}

static void submit(struct kiosk *kiosk)
{
    struct settings trial = *kiosk->settings;

    if (!setting_parse(kiosk->service.editing, &trial, kiosk->service.text.text,
                       &kiosk->service.refusal) ||
        !spares_switches(kiosk, &trial))
        return;
    page_set(kiosk, kiosk->service.editing, setting_format(kiosk->service.editing, &trial));
    kiosk_cut(kiosk, &screen_settings);
}

static void act(struct kiosk *kiosk, const struct gesture *gesture)
{
    struct setting_text *text = &kiosk->service.text;
    size_t length = strlen(text->text);
    struct hotspot pressed;

    if (!page_press(kiosk, gesture, &screen_settings, &pressed))
        return;
    if (strcmp(pressed.name, "OK") == 0)
        submit(kiosk);
    else if (strcmp(pressed.name, "Clear") == 0)
        text->text[0] = '\0';
    else if (strcmp(pressed.name, "Erase") == 0)
        text->text[length ? length - 1 : 0] = '\0';
    else
        words_add(text, "%s", strcmp(pressed.name, "Space") == 0 ? " " : pressed.name);
}

static void draw(const struct kiosk *kiosk, struct draw_list *list)
{
    const struct setting *setting = kiosk->service.editing;
    const char *text = kiosk->service.text.text;
    const char *refusal = kiosk->service.refusal.message;
    size_t hidden = strlen(text) > SHOWN_CHARACTERS ? strlen(text) - SHOWN_CHARACTERS : 0;
    struct box body = page_body(list->field);
    struct box field = page_take_top(&body, PAGE_BUTTON);
    struct setting_text shown = { "" };
    struct setting_text help = { "" };

    words_add(&shown, "%s%s|", hidden ? "..." : "", text + hidden);
    if (setting->type == SETTING_PIN && strcmp(text, "none") != 0)
        memset(shown.text, '*', strlen(shown.text) - 1);
    words_add(&help, "Takes %s.", setting_accepts(setting).text);

    page_draw(kiosk, list, setting->label);
    draw_shape(list, box_grow(field, -4), (struct shape_style){ COLOR_INK, 16, COLOR_CREAM, 3 });
    draw_text(list, vec(box_left(field) + 22, field.centre.y), shown.text,
              (struct text_style){ 36, COLOR_CREAM, .align = ALIGN_LEFT,
                                   .max_width = field.size.x - 44 });
    page_paragraph(list, vec(box_left(body) + 6, box_top(body) + 26), body.size.x - 12,
                   *refusal ? refusal : help.text, *refusal ? COLOR_GOLD : COLOR_GREY);
}

const struct screen screen_editor = {
    SERVICE_PAGE("editor"), .secret = true,       .enter = enter, .act = act,
    .draw = draw,           .hotspots = hotspots,
};
