/* The books: totals, and charts of plays by day and by hour. */
#include <stdio.h>

#include "games/hud.h"
#include "kiosk/service/page.h"

enum { ACTION_NEXT_GAME, ACTION_CLEAR_CREDITS, ACTION_NEW_PERIOD };

static const char *const figure_labels[FIGURE_COUNT] = {
    [FIGURE_SLOT1_COINS] = "Slot 1 coins",
    [FIGURE_SLOT2_COINS] = "Slot 2 coins",
    [FIGURE_COIN_VALUE] = "Value of coins",
    [FIGURE_CREDITS_BOUGHT] = "Credits bought",
    [FIGURE_SERVICE_CREDITS] = "Service credits",
    [FIGURE_CREDITS_SPENT] = "Credits spent",
    [FIGURE_CREDITS_REFUNDED] = "Refunds",
    [FIGURE_CREDITS_CLEARED] = "Credits cleared",
    [FIGURE_PLAYS] = "Plays",
    [FIGURE_PLAY_SECONDS] = "Minutes played",
};

static void enter(struct kiosk *kiosk)
{
    kiosk->service.game = GAME_COUNT;
}

static struct hotspot *add_grave_button(const struct kiosk *kiosk, struct hotspots *spots,
                                        const char *name, const char *label, struct box box)
{
    bool asking = page_is_confirming(kiosk) && kiosk->focus == spots->count;

    return page_add_button(spots, name, asking ? "Press again" : label, box);
}

static void hotspots(const struct kiosk *kiosk, struct hotspots *spots)
{
    struct box body = page_body(kiosk->view.field);
    struct box row = page_take_bottom(&body, PAGE_BUTTON);
    int game = kiosk->service.game;

    page_add_back(spots, kiosk->view.field);
    page_add_button(spots, "game", game == GAME_COUNT ? "All games" : games[game]->title,
                    box_cell(row, 3, 1, 0))
        ->action = ACTION_NEXT_GAME;
    add_grave_button(kiosk, spots, "clear-credits", "Clear credits", box_cell(row, 3, 1, 1))
        ->action = ACTION_CLEAR_CREDITS;
    add_grave_button(kiosk, spots, "new-period", "New period", box_cell(row, 3, 1, 2))->action =
        ACTION_NEW_PERIOD;
}

static void act(struct kiosk *kiosk, const struct gesture *gesture)
{
    struct hotspot pressed;

    if (!page_press(kiosk, gesture, &screen_service, &pressed))
        return;
    if (pressed.action == ACTION_NEXT_GAME)
        kiosk->service.game = (kiosk->service.game + 1) % (GAME_COUNT + 1);
    else if (page_confirm(kiosk))
        kiosk_request(kiosk, (struct request){ .kind = pressed.action == ACTION_NEW_PERIOD
                                                           ? REQUEST_NEW_PERIOD
                                                           : REQUEST_CLEAR_CREDITS });
}

static void draw_totals(struct draw_list *list, struct box box, const struct books_summary *books)
{
    static const char *const headings[] = { "Today", "Period", "Lifetime" };
    const struct figures *columns[] = { &books->today, &books->period, &books->lifetime };
    float width = box.size.x * 0.2f;

    for (int row = 0; row <= FIGURE_COUNT; row++) {
        struct box line = box_cell(box, 1, FIGURE_COUNT + 1, row);
        int figure = row - 1;

        if (row % 2)
            draw_fill(list, line, COLOR_INK);
        if (row > 0)
            page_text(list, vec(box_left(line) + 8, line.centre.y), ALIGN_LEFT, 2 * width - 16,
                      figure_labels[figure], COLOR_CREAM);
        for (int i = 0; i < ARRAY_COUNT(columns); i++) {
            char number[24] = "";

            if (row > 0)
                snprintf(number, sizeof(number), "%lld",
                         (long long)columns[i]->of[figure] /
                             (figure == FIGURE_PLAY_SECONDS ? 60 : 1));
            page_text(list, vec(box_left(line) + width * (float)(i + 3) - 8, line.centre.y),
                      ALIGN_RIGHT, width - 12, row ? number : headings[i],
                      row ? COLOR_CREAM : COLOR_GOLD);
        }
    }
}

struct chart {
    const char *title;
    const int *plays;
    int count;
    struct score_text labels[HOURS_A_DAY];
};

static void draw_chart(struct draw_list *list, struct box box, const struct chart *chart)
{
    struct box title = page_take_top(&box, PAGE_LINE);
    struct box labels = page_take_bottom(&box, 28);
    char most_text[32];
    int most = 0;

    for (int i = 0; i < chart->count; i++)
        most = max_int(most, chart->plays[i]);
    snprintf(most_text, sizeof(most_text), "most %d", most);
    page_text(list, vec(box_left(title), title.centre.y), ALIGN_LEFT, title.size.x * 0.68f,
              chart->title, COLOR_CREAM);
    page_text(list, vec(box_right(title), title.centre.y), ALIGN_RIGHT, title.size.x * 0.28f,
              most_text, COLOR_GOLD);
    draw_fill(list, box, COLOR_INK);
    for (int i = 0; i < chart->count; i++) {
        struct box column = box_grow(box_cell(box, chart->count, 1, i), -2);
        float height = column.size.y * (float)chart->plays[i] / (float)max_int(most, 1);

        draw_fill(list, page_take_bottom(&column, height), COLOR_GOLD);
        draw_text(list, box_cell(labels, chart->count, 1, i).centre, chart->labels[i].text,
                  (struct text_style){ .size = 20, .fill = COLOR_CREAM });
    }
}

static void draw(const struct kiosk *kiosk, struct draw_list *list)
{
    const struct books_summary *books = &kiosk->reports.books[kiosk->service.game];
    struct chart days = { "Plays a day, to today", books->plays_by_day, .count = CHART_DAYS };
    struct chart hours = { "Plays by hour, 14 days", books->plays_by_hour, .count = HOURS_A_DAY };
    struct box body = page_body(list->field);
    struct box totals;

    for (int i = 0; i < CHART_DAYS; i++)
        days.labels[i].text[0] = "SMTWTFS"[(kiosk->reports.weekday + 1 + i) % 7];
    for (int hour = 0; hour < HOURS_A_DAY; hour += 3)
        hours.labels[hour] = format_score(hour, false);

    page_draw(kiosk, list, "Books");
    page_take_bottom(&body, PAGE_BUTTON + 6);
    if (body.size.x > 1000) {
        totals = box_grow(box_cell(body, 2, 1, 0), -4);
        body = box_cell(body, 2, 1, 1);
    } else {
        totals = page_take_top(&body, fminf(body.size.y * 0.62f, 460));
    }
    int columns = body.size.y < 300 ? 2 : 1;

    draw_totals(list, totals, books);
    draw_chart(list, box_grow(box_cell(body, columns, 3 - columns, 0), -10), &days);
    draw_chart(list, box_grow(box_cell(body, columns, 3 - columns, 1), -10), &hours);
}

const struct screen screen_books = {
    SERVICE_PAGE("books"), .enter = enter, .act = act, .draw = draw, .hotspots = hotspots,
};
