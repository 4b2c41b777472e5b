/* The settings table, a section at a time. */
#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "kiosk/service/page.h"

enum { ROW_HEIGHT = 80, HELP_HEIGHT = 84 };
enum { ACTION_LESS, ACTION_MORE, ACTION_EDIT, ACTION_FORGET, ACTION_TURN_PAGE };

static int section_end(int first)
{
    int end = first;

    while (end < settings_count &&
           strcmp(settings_table[end].section, settings_table[first].section) == 0)
        end++;
    return end;
}

static struct setting_key section_title(int first)
{
    struct setting_key title;

    copy_text(title.text, sizeof(title.text), settings_table[first].section);
    title.text[0] = (char)toupper((unsigned char)title.text[0]);
    return title;
}

static void section_hotspots(const struct kiosk *kiosk, struct hotspots *spots)
{
    struct box body = page_body(kiosk->view.field);
    struct box grid = page_take_top(&body, 600);
    int cell = 0;

    page_add_back(spots, kiosk->view.field);
    for (int first = 0; first < settings_count; first = section_end(first))
        page_add_button(spots, settings_table[first].section, section_title(first).text,
                        box_cell(grid, 3, 5, cell++))
            ->argument = first;
}

static void choose_section(struct kiosk *kiosk, const struct gesture *gesture)
{
    struct hotspot pressed;

    if (!page_press(kiosk, gesture, &screen_service, &pressed))
        return;
    kiosk->service.section = kiosk->service.first_row = pressed.argument;
    kiosk_cut(kiosk, &screen_settings);
}

static void draw_sections(const struct kiosk *kiosk, struct draw_list *list)
{
    page_draw(kiosk, list, "Settings");
}

const struct screen screen_sections = {
    SERVICE_PAGE("sections"),
    .act = choose_section,
    .draw = draw_sections,
    .hotspots = section_hotspots,
};

static int rows_that_fit(const struct kiosk *kiosk)
{
    return min_int((int)((page_body(kiosk->view.field).size.y - HELP_HEIGHT) / ROW_HEIGHT), 12);
}

static int rows_end(const struct kiosk *kiosk)
{
    return min_int(section_end(kiosk->service.section),
                   kiosk->service.first_row + rows_that_fit(kiosk));
}

struct row {
    struct box label, less, value, more, forget;
};

static struct row lay_out_row(const struct kiosk *kiosk, int index)
{
    struct box body = page_body(kiosk->view.field);
    float top = box_top(body) + ROW_HEIGHT * (float)(index - kiosk->service.first_row);
    float bottom = top + PAGE_BUTTON;
    float left = box_left(body) + body.size.x * 0.36f;
    float right = box_right(body) - 104;

    return (struct row){
        .label = box_edges(box_left(body) + 6, top, left - 8, bottom),
        .less = box_edges(left, top, left + PAGE_BUTTON, bottom),
        .value = box_edges(left, top, right, bottom),
        .more = box_edges(right - PAGE_BUTTON, top, right, bottom),
        .forget = box_edges(right, top, box_right(body), bottom),
    };
}

/* A wrong device or mode would black out the very menu that could undo it. */
static bool is_locked(const struct setting *setting, const struct settings *settings)
{
    return setting->type == SETTING_NAME || setting->type == SETTING_MODE ||
           setting->type == SETTING_FOLDER ||
           setting_source(setting, settings)->kind == SOURCE_COMMAND_LINE;
}

static bool has_steps(const struct setting *setting)
{
    return setting->type == SETTING_SWITCH || setting->type == SETTING_NUMBER ||
           setting->type == SETTING_CHOICE;
}

static struct setting_text short_value(const struct setting *setting,
                                       const struct settings *settings)
{
    const size_t longest = 32;
    struct setting_text value = setting_show(setting, settings);

    if (strlen(value.text) > longest)
        copy_text(value.text + longest - 3, 4, "...");
    return value;
}

static void add_action(struct hotspots *spots, int index, int action, const char *label,
                       struct box box)
{
    static const char *const suffixes[] = {
        [ACTION_LESS] = "-", [ACTION_MORE] = "+", [ACTION_EDIT] = "", [ACTION_FORGET] = " reset"
    };
    char name[48];

    snprintf(name, sizeof(name), "%s%s", settings_table[index].name, suffixes[action]);

    struct hotspot *spot = page_add_button(spots, name, label, box);

    spot->action = action;
    spot->argument = index;
}

static void add_row(const struct kiosk *kiosk, struct hotspots *spots, int index)
{
    const struct setting *setting = &settings_table[index];
    struct row row = lay_out_row(kiosk, index);

    if (is_locked(setting, kiosk->settings))
        return;
    if (has_steps(setting)) {
        row.value.size.x -= 2 * PAGE_BUTTON;
        add_action(spots, index, ACTION_LESS, "<", row.less);
    }
    add_action(spots, index, ACTION_EDIT, short_value(setting, kiosk->settings).text, row.value);
    if (has_steps(setting))
        add_action(spots, index, ACTION_MORE, ">", row.more);
    if (setting_source(setting, kiosk->settings)->kind == SOURCE_MENU)
        add_action(spots, index, ACTION_FORGET, "Reset", row.forget);
}

static void hotspots(const struct kiosk *kiosk, struct hotspots *spots)
{
    page_add_back(spots, kiosk->view.field);
    if (rows_end(kiosk) - kiosk->service.first_row <
        section_end(kiosk->service.section) - kiosk->service.section) {
        struct box mirrored = spots->spots[0].box;

        mirrored.centre.x = kiosk->view.field.x - mirrored.centre.x;
        page_add_button(spots, "more", "More", mirrored)->action = ACTION_TURN_PAGE;
    }
    for (int index = kiosk->service.first_row; index < rows_end(kiosk); index++)
        add_row(kiosk, spots, index);
}

static void act(struct kiosk *kiosk, const struct gesture *gesture)
{
    struct hotspot pressed;

    if (!page_press(kiosk, gesture, &screen_sections, &pressed))
        return;

    const struct setting *setting = &settings_table[pressed.argument];

    if (pressed.action == ACTION_TURN_PAGE) {
        bool last = rows_end(kiosk) == section_end(kiosk->service.section);

        kiosk->service.first_row = last ? kiosk->service.section : rows_end(kiosk);
    } else if (pressed.action == ACTION_FORGET) {
        page_set(kiosk, setting, (struct setting_text){ "" });
        kiosk->focus--;
    } else if (pressed.action != ACTION_EDIT ||
               (has_steps(setting) && setting->type != SETTING_NUMBER)) {
        page_set(kiosk, setting,
                 setting_step(setting, kiosk->settings, pressed.action == ACTION_LESS ? -1 : 1));
    } else {
        kiosk->service.editing = setting;
        kiosk_cut(kiosk, setting->type == SETTING_GAMES ? &screen_games : &screen_editor);
    }
}

static const char *describe_source(const struct setting_source *source)
{
    static const char *const kinds[] = {
        [SOURCE_DEFAULT] = "default",
        [SOURCE_MENU] = "set in this menu",
        [SOURCE_COMMAND_LINE] = "set on the command line",
    };

    return source->kind == SOURCE_FILE ? source->place : kinds[source->kind];
}

static void draw_row(const struct kiosk *kiosk, struct draw_list *list, int index)
{
    const struct setting *setting = &settings_table[index];
    const struct setting_source *source = setting_source(setting, kiosk->settings);
    struct row row = lay_out_row(kiosk, index);
    struct vec at = vec(box_left(row.label), row.label.centre.y - 15);

    page_text(list, at, ALIGN_LEFT, row.label.size.x, setting->label, COLOR_CREAM);
    draw_text(list, vec_offset(at, 0, 30), describe_source(source),
              (struct text_style){ 22, source->kind == SOURCE_DEFAULT ? COLOR_GREY : COLOR_GOLD,
                                   .align = ALIGN_LEFT, .max_width = row.label.size.x });
    if (is_locked(setting, kiosk->settings))
        page_text(list, row.value.centre, ALIGN_CENTRE, row.value.size.x,
                  short_value(setting, kiosk->settings).text, COLOR_CREAM);
}

static void draw(const struct kiosk *kiosk, struct draw_list *list)
{
    struct hotspots spots = kiosk_hotspots(kiosk);
    const struct hotspot *focus = &spots.spots[min_int(spots.focus, spots.count - 1)];
    struct box body = page_body(list->field);

    page_draw(kiosk, list, section_title(kiosk->service.section).text);
    for (int index = kiosk->service.first_row; index < rows_end(kiosk); index++)
        draw_row(kiosk, list, index);
    if (focus > spots.spots && focus->action != ACTION_TURN_PAGE)
        page_paragraph(
            list, vec(box_left(body) + 6, lay_out_row(kiosk, rows_end(kiosk)).label.centre.y - 12),
            body.size.x - 12, settings_table[focus->argument].help, COLOR_GREY);
}

const struct screen screen_settings = {
    SERVICE_PAGE("settings"),
    .act = act,
    .draw = draw,
    .hotspots = hotspots,
};
