#include "games/hud.h"
#include "games/figure.h"

#include <stdio.h>
#include <string.h>

#include "scene/panel.h"

/* At full size, which needs a field FULL_WIDTH across. */
enum {
    FULL_WIDTH = 960,
    EDGE = 14,
    SIDE_EDGE = 18,
    LEAST_DIGITS = 2,
    SHADOW_WIDTH = 120, /* of the pictures */
};

/* A counter's panel grows with its digits, so that it hides as little as it can. */
struct plate {
    float top, height, most_width, text_size;
};

static const struct plate MAIN = { EDGE, 122, 410, 118 };
static const struct plate SIDE = { EDGE, 80, 232, 56 };
static const struct plate TAB = { EDGE + 72, 52, 180, 36 };

/* As shares of a panel's height, and of the text's size. */
#define ICON_ROOM 1.02f
#define END_ROOM 0.24f
#define DIGIT_WIDTH 0.66f

static float hud_scale(struct vec field)
{
    return fminf(1, field.x / FULL_WIDTH);
}

float hud_height(struct vec field)
{
    return (MAIN.top + MAIN.height) * hud_scale(field);
}

struct box hud_home_button(struct vec field)
{
    return box_at(vec(56, field.y - 56), 88, 88);
}

struct score_text format_score(int value, bool is_seconds)
{
    struct score_text out;

    if (is_seconds)
        snprintf(out.text, sizeof(out.text), "%d:%02d", value / 60, value % 60);
    else
        snprintf(out.text, sizeof(out.text), "%d", value);
    return out;
}

struct counter hud_best(int best, int score)
{
    return (struct counter){ best > 0 ? "common/crown" : NULL, .value = max_int(best, score) };
}

static struct box panel_at(struct vec field, const struct plate *plate, enum align side,
                           float width)
{
    float scale = hud_scale(field);
    float inset = (SIDE_EDGE + width / 2) * scale;
    float x = side == ALIGN_CENTRE ? field.x / 2 : side == ALIGN_LEFT ? inset : field.x - inset;

    return box_at(vec(x, (plate->top + plate->height / 2) * scale), width * scale,
                  plate->height * scale);
}

static float panel_width(const struct plate *plate, int digits)
{
    float text = plate->text_size * DIGIT_WIDTH * (float)max_int(digits, LEAST_DIGITS);

    return fminf(text + plate->height * (ICON_ROOM + END_ROOM), plate->most_width);
}

struct box hud_side_panel(struct vec field, enum align side)
{
    return panel_at(field, &SIDE, side, panel_width(&SIDE, LEAST_DIGITS));
}

static float heartbeat(const struct draw_list *list, int ticks, float hertz)
{
    return 1 + flourish(list, 0.12f * fmaxf(0, wave((float)ticks, hertz)));
}

static void draw_counter(struct draw_list *list, const struct counter *counter,
                         const struct plate *plate, enum align side, int ticks)
{
    if (!counter->icon)
        return;

    struct score_text value = format_score(counter->value, counter->is_seconds);
    struct box box =
        panel_at(list->field, plate, side, panel_width(plate, (int)strlen(value.text)));
    float height = box.size.y;
    struct box digits = box_edges(box_left(box) + height * ICON_ROOM, box_top(box),
                                  box_right(box) - height * END_ROOM, box_bottom(box) - 5);
    struct vec icon = vec(box_left(box) + height * 0.58f, digits.centre.y);

    draw_panel(list, box, height * 0.42f);
    draw_posed(
        list, counter->icon, icon,
        (struct pose){ .scale = (counter->urgent ? heartbeat(list, ticks, 2) : 1) * height / 88 });
    draw_text(list, digits.centre, value.text,
              (struct text_style){
                  .size = plate->text_size * hud_scale(list->field),
                  .fill = counter->urgent ? COLOR_RED_SHADE : COLOR_INK,
                  .max_width = digits.size.x,
              });
    if (counter->urgent)
        draw_posed(list, "common/alert", vec(box_right(box) + 4, box_bottom(box) - 4),
                   (struct pose){ .scale = 0.8f * hud_scale(list->field) });
}

static void draw_hearts(struct draw_list *list, const struct hud *hud)
{
    struct box box = panel_at(list->field, &SIDE, ALIGN_LEFT, SIDE.most_width);
    float step = (box.size.x - box.size.y * 0.4f) / (float)max_int(hud->max_lives, 3);
    struct vec at = vec_offset(box.centre, -step * (float)(hud->max_lives - 1) / 2, -2);

    draw_panel(list, box, box.size.y * 0.42f);
    for (int i = 0; i < hud->max_lives; i++, at.x += step) {
        bool last = hud->lives == 1 && i == 0;
        float beat = last ? heartbeat(list, hud->ticks, 1.5f) : 1;

        draw_posed(list, i < hud->lives ? "common/heart" : "common/heart-lost", at,
                   (struct pose){ .scale = beat * step / 66 });
    }
}

void hud_draw(const struct hud *hud, struct draw_list *list)
{
    if (hud->right.icon)
        draw_counter(list, &hud->best, &TAB, hud->left.icon ? ALIGN_LEFT : ALIGN_RIGHT, hud->ticks);
    draw_counter(list, hud->right.icon ? &hud->right : &hud->best, &SIDE, ALIGN_RIGHT, hud->ticks);
    draw_counter(list, &hud->main, &MAIN, ALIGN_CENTRE, hud->ticks);
    draw_counter(list, &hud->left, &SIDE, ALIGN_LEFT, hud->ticks);
    if (hud->max_lives > 0)
        draw_hearts(list, hud);
}

void draw_gauge(struct draw_list *list, struct box bar, float share, color fill)
{
    draw_shape(list, box_grow(bar, 3), (struct shape_style){ .fill = COLOR_INK, .radius = 5 });
    draw_fill(list,
              box_edges(box_left(bar), box_top(bar), lerp(box_left(bar), box_right(bar), share),
                        box_bottom(bar)),
              fill);
}

void draw_shadow(struct draw_list *list, struct vec at, float width)
{
    draw_posed(list, "common/shadow", at, (struct pose){ .scale = width / SHADOW_WIDTH });
}

void draw_player_ring(struct draw_list *list, struct vec at, float width)
{
    draw_posed(list, "common/ring", at, (struct pose){ .scale = width / SHADOW_WIDTH });
}
