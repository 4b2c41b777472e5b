#include "games/hud.h"

#include <stdio.h>

#include "scene/motion.h"
#include "scene/panel.h"

/* At full size, which needs a field FULL_WIDTH across. */
enum {
    FULL_WIDTH = 960,
    EDGE = 14,
    MAIN_WIDTH = 410,
    MAIN_HEIGHT = 122,
    SIDE_WIDTH = 232,
    SIDE_HEIGHT = 80,
    SHADOW_WIDTH = 120, /* of the pictures */
};

static float hud_scale(struct vec field)
{
    return fminf(1, field.x / FULL_WIDTH);
}

float hud_height(struct vec field)
{
    return (EDGE + MAIN_HEIGHT) * hud_scale(field);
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

static void draw_counter(struct draw_list *list, const struct counter *counter, struct box box,
                         float text_size, int ticks)
{
    float height = box.size.y;
    float beat = counter->urgent ? 1 + 0.12f * fmaxf(0, wave((float)ticks, 2)) : 1;
    struct box digits = box_edges(box_left(box) + height * 0.98f, box_top(box),
                                  box_right(box) - height * 0.24f, box_bottom(box) - 5);

    if (!counter->icon)
        return;
    draw_panel(list, box, height * 0.42f);
    draw_posed(list, counter->icon, vec(box_left(box) + height * 0.58f, digits.centre.y),
               (struct pose){ .scale = beat * height / 88 });
    draw_text(list, digits.centre, format_score(counter->value, counter->is_seconds).text,
              (struct text_style){
                  .size = text_size,
                  .fill = counter->urgent ? COLOR_RED_SHADE : COLOR_INK,
                  .max_width = digits.size.x,
              });
}

static void draw_hearts(struct draw_list *list, const struct hud *hud, struct box box)
{
    float step = (box.size.x - box.size.y * 0.4f) / (float)max_int(hud->max_lives, 3);
    struct vec at = vec_offset(box.centre, -step * (float)(hud->max_lives - 1) / 2, -2);

    draw_panel(list, box, box.size.y * 0.42f);
    for (int i = 0; i < hud->max_lives; i++, at.x += step) {
        bool last = hud->lives == 1 && i == 0;
        float beat = last ? 1 + 0.12f * fmaxf(0, wave((float)hud->ticks, 1.5f)) : 1;

        draw_posed(list, i < hud->lives ? "common/heart" : "common/heart-lost", at,
                   (struct pose){ .scale = beat * step / 66 });
    }
}

void hud_draw(const struct hud *hud, struct draw_list *list)
{
    float scale = hud_scale(list->field);
    struct box main = box_at(vec(list->field.x / 2, (EDGE + MAIN_HEIGHT / 2.0f) * scale),
                             MAIN_WIDTH * scale, MAIN_HEIGHT * scale);
    struct box left = box_edges((EDGE + 4) * scale, EDGE * scale, (EDGE + 4 + SIDE_WIDTH) * scale,
                                (EDGE + SIDE_HEIGHT) * scale);
    struct box right = { vec(list->field.x - left.centre.x, left.centre.y), left.size };

    draw_counter(list, &hud->main, main, 118 * scale, hud->ticks);
    draw_counter(list, &hud->right, right, 56 * scale, hud->ticks);
    if (hud->max_lives > 0)
        draw_hearts(list, hud, left);
    else
        draw_counter(list, &hud->left, left, 56 * scale, hud->ticks);
}

void draw_shadow(struct draw_list *list, struct vec at, float width)
{
    draw_posed(list, "common/shadow", at, (struct pose){ .scale = width / SHADOW_WIDTH });
}

void draw_player_ring(struct draw_list *list, struct vec at, float width)
{
    draw_posed(list, "common/ring", at, (struct pose){ .scale = width / SHADOW_WIDTH });
}
