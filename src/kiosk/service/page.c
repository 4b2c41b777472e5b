#include "kiosk/service/page.h"

#include <string.h>

#include "scene/panel.h"

enum { MARGIN = 20, HEADER = 96, BACK_WIDTH = 150, CONFIRM_TICKS = SECONDS(4) };

struct box page_body(struct vec field)
{
    float width = fminf(field.x - 2 * MARGIN, 1240);

    return box_edges((field.x - width) / 2, HEADER, (field.x + width) / 2, field.y - MARGIN / 2.0f);
}

struct box page_take_top(struct box *box, float height)
{
    struct box strip = box_at(vec(box->centre.x, box_top(*box) + height / 2), box->size.x, height);

    box->centre.y += height / 2;
    box->size.y -= height;
    return strip;
}

struct box page_take_bottom(struct box *box, float height)
{
    struct box strip = *box;

    *box = page_take_top(&strip, strip.size.y - height);
    return strip;
}

struct hotspot *page_add_button(struct hotspots *spots, const char *name, const char *label,
                                struct box box)
{
    struct hotspot *spot = hotspots_add(spots, name, box);

    copy_text(spot->label, sizeof(spot->label), label);
    return spot;
}

void page_add_back(struct hotspots *spots, struct vec field)
{
    float left = box_left(page_body(field));

    page_add_button(spots, "back", "Back",
                    box_edges(left, 12, left + BACK_WIDTH, 12 + PAGE_BUTTON));
}

bool page_press(struct kiosk *kiosk, const struct gesture *gesture, const struct screen *parent,
                struct hotspot *pressed)
{
    int focus = kiosk->focus;
    int index = press_hotspot(kiosk, gesture);

    if (kiosk->focus != focus)
        kiosk->service.confirm_until = 0;
    if (index == 0 || gesture->control == CONTROL_BACK)
        kiosk_cut(kiosk, parent);
    if (index <= 0)
        return false;
    *pressed = kiosk_hotspots(kiosk).spots[index];
    return true;
}

bool page_is_confirming(const struct kiosk *kiosk)
{
    return kiosk->controls.tick < kiosk->service.confirm_until;
}

bool page_confirm(struct kiosk *kiosk)
{
    bool confirmed = page_is_confirming(kiosk);

    kiosk->service.confirm_until = confirmed ? 0 : kiosk->controls.tick + CONFIRM_TICKS;
    return confirmed;
}

void page_text(struct draw_list *list, struct vec at, enum align align, float width,
               const char *text, color fill)
{
    draw_text(list, at, text,
              (struct text_style){ PAGE_TEXT, fill, .align = align, .max_width = width });
}

float page_paragraph(struct draw_list *list, struct vec at, float width, const char *text,
                     color fill)
{
    /* Going by an average letter is enough, since a line that runs over is made smaller. */
    size_t room = (size_t)clamp_int((int)(width / (PAGE_TEXT * 0.53f)), 8, 127);

    for (char line[128]; *text; at.y += PAGE_LINE) {
        size_t length = strnlen(text, room + 1);
        const char *space = length > room ? memrchr(text, ' ', length) : NULL;

        if (length > room)
            length = space ? (size_t)(space - text) : room;
        copy_text(line, length + 1, text);
        page_text(list, at, ALIGN_LEFT, width, line, fill);
        text += length + (space != NULL);
    }
    return at.y;
}

static void draw_labelled(const struct kiosk *kiosk, struct draw_list *list,
                          const struct hotspot *spot, int index)
{
    bool sunk = is_sunk(kiosk, index);
    struct box box = box_grow(spot->box, -4);

    if (has_focus(kiosk, index))
        draw_focus(list, box_grow(box, -2), 14);
    if (sunk || spot->lit)
        draw_raised(list, box, 16, COLOR_GOLD, COLOR_GOLD_SHADE);
    else
        draw_panel(list, box, 16);
    draw_text(list, vec_offset(box.centre, 0, -3), spot->label,
              (struct text_style){ .size = box.size.y > 100 ? 40 : 30,
                                   .fill = COLOR_INK,
                                   .max_width = box.size.x - 22 });
}

void page_draw(const struct kiosk *kiosk, struct draw_list *list, const char *title)
{
    struct hotspots spots = kiosk_hotspots(kiosk);
    struct box body = page_body(list->field);

    draw_fill(list, box_of(list->field), COLOR_NIGHT);
    draw_end_backdrop(list);
    draw_text(list, vec(box_left(body) + BACK_WIDTH + 24, 47), title,
              (struct text_style){ 46, COLOR_CREAM, .align = ALIGN_LEFT,
                                   .max_width = body.size.x - BACK_WIDTH - 24 });
    for (int i = 0; i < spots.count; i++)
        if (spots.spots[i].label[0])
            draw_labelled(kiosk, list, &spots.spots[i], i);
}

void page_set(struct kiosk *kiosk, const struct setting *setting, struct setting_text text)
{
    kiosk_request(kiosk, (struct request){ REQUEST_SET, .setting = setting, .text = text });
}

void page_only_back(const struct kiosk *kiosk, struct hotspots *spots)
{
    page_add_back(spots, kiosk->view.field);
}

void page_act_back(struct kiosk *kiosk, const struct gesture *gesture)
{
    page_press(kiosk, gesture, &screen_service, &(struct hotspot){ 0 });
}
