#include "kiosk/widgets/boards.h"

#include "games/hud.h"
#include "kiosk/widgets/badges.h"
#include "kiosk/widgets/widgets.h"
#include "scene/motion.h"
#include "scene/panel.h"

enum { TAB_HEIGHT = 66, PADDING = 14 };

/* A place this far into a row, from the side that its reader starts at. */
static struct vec along_row(const struct draw_list *list, struct box row, float distance)
{
    return vec(draw_right_to_left(list) ? box_right(row) - distance : box_left(row) + distance,
               row.centre.y);
}

static void draw_row(struct draw_list *list, struct box box, int place, const struct score *score,
                     const struct game *game, color fill)
{
    static const color medals[] = { COLOR_GOLD, COLOR_GREY, COLOR_WOOD };
    float height = box.size.y;
    float size = fminf(height * 0.8f, 46);
    float medal = fminf(height * 0.47f, 26);
    struct vec badge = along_row(list, box, medal + 8);
    float name_x = 2 * medal + 18;
    float room = box.size.x - 12 - name_x;
    enum align leading = draw_right_to_left(list) ? ALIGN_RIGHT : ALIGN_LEFT;
    enum align trailing = draw_right_to_left(list) ? ALIGN_LEFT : ALIGN_RIGHT;

    draw_shape(list, box, (struct shape_style){ .fill = fill, .radius = height * 0.34f });
    if (!score) {
        draw_text(list, badge, format_score(place + 1, false).text,
                  (struct text_style){ .size = medal * 1.3f, .fill = COLOR_NIGHT });
        return;
    }
    draw_shape(
        list, box_at(badge, 2 * medal, 2 * medal),
        (struct shape_style){ place < 3 ? medals[place] : COLOR_CREAM, medal, COLOR_INK, 3 });
    draw_text(list, badge, format_score(place + 1, false).text,
              (struct text_style){ .size = medal * 1.3f, .fill = COLOR_INK });
    if (badge_picture(score->name))
        draw_posed(list, badge_picture(score->name), along_row(list, box, name_x + medal * 1.3f),
                   (struct pose){ .scale = medal / 64 });
    else if (score->name[0])
        draw_text(
            list, along_row(list, box, name_x), score->name,
            (struct text_style){ size, COLOR_INK, .align = leading, .max_width = room * 0.5f });
    else
        draw_posed(list, "kiosk/paw", along_row(list, box, name_x + medal),
                   (struct pose){ .scale = medal / 26 });
    draw_text(list, along_row(list, box, box.size.x - 12),
              format_score(score->value, game->score_is_seconds).text,
              (struct text_style){ size, fill == COLOR_ROW ? COLOR_NIGHT : COLOR_INK,
                                   .align = trailing, .max_width = room * 0.46f });
}

static void draw_empty(struct draw_list *list, struct box box, float time)
{
    float scale = fminf(1, box.size.y / 380);

    draw_shadow(list, vec_offset(box.centre, 0, 36 * scale), 150 * scale);
    draw_posed(list, "kiosk/trophy", vec_offset(box.centre, 0, (-66 + 6 * bob(time, 0)) * scale),
               (struct pose){ .scale = scale });
    draw_words(list, vec_offset(box.centre, 0, 110 * scale), N_("Be the first!"),
               (struct text_style){ .size = 46, .fill = COLOR_INK, .max_width = box.size.x - 10 });
}

void draw_board(const struct kiosk *kiosk, struct draw_list *list, struct box box,
                enum period period, int rows, const char *heading)
{
    const struct score_table *table = kiosk_table(kiosk, period);
    float time = draw_lively_time(list, kiosk->ticks);
    int marked = kiosk->screen->attract ? 0 : kiosk_result_row(kiosk, period);
    struct box tab = box_at(vec(box.centre.x, box_top(box) + TAB_HEIGHT / 2.0f),
                            fminf(box.size.x * 0.84f, 320), TAB_HEIGHT);
    struct box inside = box_edges(box_left(box) + PADDING, box_bottom(tab) + 8,
                                  box_right(box) - PADDING, box_bottom(box) - PADDING - 4);
    float step = inside.size.y / (float)rows;

    draw_panel(list, box_edges(box_left(box), tab.centre.y, box_right(box), box_bottom(box)), 32);
    draw_shape(list, tab,
               (struct shape_style){ period == PERIOD_TODAY ? COLOR_TEAL_SHADE : COLOR_RED, 26,
                                     COLOR_INK, 4 });
    draw_heading(list, vec_offset(tab.centre, 0, -2), heading, 42, tab.size.x - 30);
    if (kiosk->preferences.slow)
        draw_picture(list, "kiosk/tortoise", vec(box_right(tab) + 2, box_top(tab) - 2));
    if (table->count == 0) {
        draw_empty(list, inside, time);
        return;
    }
    for (int row = 0; row < rows; row++) {
        struct vec centre = vec(inside.centre.x, box_top(inside) + step * ((float)row + 0.5f));
        bool mine = row == marked && !kiosk->screen->attract;

        draw_row(list, box_at(centre, inside.size.x, step * 0.9f), row,
                 row < table->count ? &table->rows[row] : NULL, games[kiosk->chosen],
                 row == marked ? COLOR_GOLD : COLOR_ROW);
        if (mine)
            draw_picture(list, "kiosk/you",
                         vec(box_left(box) - 8 + 5 * wave(time, 1.5f), centre.y));
    }
}

void draw_boards(const struct kiosk *kiosk, struct draw_list *list, struct box box)
{
    float width = fminf((box.size.x - 30) / 2, 400);
    float apart = width / 2 + 15;

    draw_board(kiosk, list, box_at(vec_offset(box.centre, -apart, 0), width, box.size.y),
               PERIOD_TODAY, TABLE_ROWS, N_("Today"));
    draw_board(kiosk, list, box_at(vec_offset(box.centre, apart, 0), width, box.size.y),
               PERIOD_ALL_TIME, TABLE_ROWS, N_("Best ever"));
}

void draw_card(struct draw_list *list, const struct game *game, struct vec centre, float scale)
{
    draw_posed(list, game->card, centre, (struct pose){ .scale = scale });
    draw_two_lines(list, vec_offset(centre, 0, 143 * scale), game->title,
                   (struct text_style){
                       .size = 37 * scale,
                       .fill = COLOR_CREAM,
                       .outlined = true,
                       .max_width = 200 * scale,
                   });
}
