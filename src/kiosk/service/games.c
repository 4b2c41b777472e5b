/* Which games are on offer, and in what order. */
#include <stdio.h>

#include "kiosk/service/page.h"
#include "settings/words.h"

static void hotspots(const struct kiosk *kiosk, struct hotspots *spots)
{
    struct box body = page_body(kiosk->view.field);
    struct box grid = page_take_top(&body, 500);

    page_add_back(spots, kiosk->view.field);
    for (int game = 0; game < GAME_COUNT; game++) {
        int place = game_choice_place(&kiosk->settings->game.enabled, game);
        char label[64];

        if (place < 0)
            snprintf(label, sizeof(label), "%s (off)", games[game]->title);
        else
            snprintf(label, sizeof(label), "%d. %s", place + 1, games[game]->title);

        struct hotspot *spot =
            page_add_button(spots, game_ids[game], label, box_cell(grid, 1, GAME_COUNT, game));

        spot->argument = game;
        spot->lit = place >= 0;
    }
}

static void act(struct kiosk *kiosk, const struct gesture *gesture)
{
    const struct game_choice *enabled = &kiosk->settings->game.enabled;
    struct setting_text list = { "" };
    struct hotspot pressed;

    if (!page_press(kiosk, gesture, &screen_settings, &pressed))
        return;
    for (int i = 0; i < enabled->count; i++)
        if (enabled->indices[i] != pressed.argument)
            words_add_item(&list, game_ids[enabled->indices[i]]);
    if (!pressed.lit)
        words_add_item(&list, game_ids[pressed.argument]);
    if (*list.text)
        page_set(kiosk, kiosk->service.editing, list);
}

static void draw(const struct kiosk *kiosk, struct draw_list *list)
{
    struct box body = page_body(list->field);

    page_draw(kiosk, list, "Games on offer");
    page_paragraph(list, vec(box_left(body) + 6, box_top(body) + 530), body.size.x - 12,
                   "A game that is switched on goes last. One must stay on.", COLOR_GREY);
}

const struct screen screen_games = {
    SERVICE_PAGE("games"),
    .act = act,
    .draw = draw,
    .hotspots = hotspots,
};
