/* The high scores, each a button that hides it and bans its name. */
#include <stdio.h>

#include "base/names.h"
#include "games/hud.h"
#include "kiosk/service/page.h"

enum {
    ACTION_GAME,
    ACTION_HIDE_ALL_TIME,
    ACTION_HIDE_TODAY,
    ACTION_UNDO,
    ACTION_RESET,
    ACTION_SPEED
};

struct layout {
    struct box tabs, headings, tables, buttons;
};

static struct layout lay_out(struct vec field)
{
    struct box body = page_body(field);
    struct layout layout;

    body = page_take_top(&body, fminf(body.size.y, 920));
    layout.tabs = page_take_top(&body, PAGE_BUTTON);
    layout.buttons = page_take_bottom(&body, PAGE_BUTTON);
    layout.headings = page_take_top(&body, PAGE_LINE);
    layout.tables = body;
    return layout;
}

/* Each table is two columns of five. */
static void add_table(const struct kiosk *kiosk, struct hotspots *spots, enum period period,
                      struct box box)
{
    const struct score_table *table = kiosk_table(kiosk, period);

    for (int row = 0; row < table->count; row++) {
        const struct score *score = &table->rows[row];
        const char *signed_by = score->name + (score->name[0] == BADGE_MARK);
        char name[32];
        char label[64];

        snprintf(name, sizeof(name), "%s %d", period == PERIOD_TODAY ? "today" : "best", row + 1);
        snprintf(label, sizeof(label), "%s  %s", *signed_by ? signed_by : "-",
                 format_score(score->value, games[kiosk->service.game]->score_is_seconds).text);

        struct hotspot *spot =
            page_add_button(spots, name, label, box_cell(box, 2, 5, row % 5 * 2 + row / 5));

        spot->action = period == PERIOD_TODAY ? ACTION_HIDE_TODAY : ACTION_HIDE_ALL_TIME;
        spot->argument = row;
    }
}

static void hotspots(const struct kiosk *kiosk, struct hotspots *spots)
{
    struct layout layout = lay_out(kiosk->view.field);

    page_add_back(spots, kiosk->view.field);
    for (int game = 0; game < GAME_COUNT; game++) {
        struct hotspot *tab = page_add_button(spots, game_ids[game], games[game]->title,
                                              box_cell(layout.tabs, GAME_COUNT, 1, game));

        tab->argument = game;
        tab->lit = game == kiosk->service.game;
    }
    add_table(kiosk, spots, PERIOD_TODAY, box_grow(box_cell(layout.tables, 2, 1, 0), -6));
    add_table(kiosk, spots, PERIOD_ALL_TIME, box_grow(box_cell(layout.tables, 2, 1, 1), -6));
    page_add_button(spots, "speed", kiosk->service.slow ? "Showing slow" : "Showing full speed",
                    box_cell(layout.buttons, 3, 1, 0))
        ->action = ACTION_SPEED;
    page_add_button(spots, "reset",
                    page_is_confirming(kiosk) ? "Press again to confirm" : "Empty all its tables",
                    box_cell(layout.buttons, 3, 1, 1))
        ->action = ACTION_RESET;
    if (kiosk->reports.can_undo)
        page_add_button(spots, "undo", "Undo", box_cell(layout.buttons, 3, 1, 2))->action =
            ACTION_UNDO;
}

static void enter(struct kiosk *kiosk)
{
    kiosk->service.game = kiosk->chosen;
    kiosk->service.slow = false;
}

static void act(struct kiosk *kiosk, const struct gesture *gesture)
{
    struct hotspot pressed;

    if (!page_press(kiosk, gesture, &screen_service, &pressed))
        return;
    if (pressed.action == ACTION_GAME) {
        kiosk->service.game = pressed.argument;
    } else if (pressed.action == ACTION_SPEED) {
        kiosk->service.slow = !kiosk->service.slow;
    } else if (pressed.action == ACTION_UNDO) {
        kiosk_request(kiosk, (struct request){ .kind = REQUEST_UNDO });
    } else if (pressed.action != ACTION_RESET) {
        enum period period = pressed.action == ACTION_HIDE_TODAY ? PERIOD_TODAY : PERIOD_ALL_TIME;

        kiosk_request(
            kiosk, (struct request){ REQUEST_HIDE_SCORE,
                                     .score = kiosk_table(kiosk, period)->rows[pressed.argument] });
    } else if (page_confirm(kiosk)) {
        kiosk_request(kiosk, (struct request){ REQUEST_RESET_SCORES, .game = kiosk->service.game });
    }
}

static void draw(const struct kiosk *kiosk, struct draw_list *list)
{
    struct box headings = lay_out(list->field).headings;

    page_draw(kiosk, list, "Press a score to hide it and ban its name");
    for (int i = 0; i < 2; i++)
        page_text(list, vec_offset(box_cell(headings, 2, 1, i).centre, 0, 4), ALIGN_CENTRE, 0,
                  i ? "Best ever" : "Today", COLOR_CREAM);
}

const struct screen screen_moderation = {
    SERVICE_PAGE("scores"), .enter = enter, .act = act, .draw = draw, .hotspots = hotspots,
};
