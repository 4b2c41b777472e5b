/* A button for a few effects, and for each game's tune. */
#include <stdio.h>

#include "kiosk/service/page.h"

static const char *const effects[] = { "coin", "pickup", "meow", "snap", "explosion", "fanfare" };

static void hotspots(const struct kiosk *kiosk, struct hotspots *spots)
{
    struct box body = page_body(kiosk->view.field);
    struct box grid = page_take_top(&body, 540);
    int rows = max_int(GAME_COUNT, ARRAY_COUNT(effects));

    page_add_back(spots, kiosk->view.field);
    for (int i = 0; i < ARRAY_COUNT(effects); i++)
        page_add_button(spots, effects[i], effects[i], box_cell(grid, 2, rows, 2 * i))->argument =
            i;
    for (int game = 0; game < GAME_COUNT; game++) {
        struct hotspot *spot = page_add_button(spots, game_ids[game], games[game]->title,
                                               box_cell(grid, 2, rows, 2 * game + 1));

        spot->argument = ARRAY_COUNT(effects) + game;
        spot->lit = kiosk->output.sounds.tune == games[game]->tune;
    }
}

static void act(struct kiosk *kiosk, const struct gesture *gesture)
{
    struct sound_list *sounds = &kiosk->output.sounds;
    struct hotspot pressed;

    if (!page_press(kiosk, gesture, &screen_service, &pressed))
        return;
    if (pressed.argument < ARRAY_COUNT(effects))
        sound_play(sounds, effects[pressed.argument]);
    else
        sounds->tune = pressed.lit ? NULL : games[pressed.argument - ARRAY_COUNT(effects)]->tune;
}

static void draw(const struct kiosk *kiosk, struct draw_list *list)
{
    struct box body = page_body(list->field);
    char text[64];

    page_draw(kiosk, list, "Sound test");
    snprintf(text, sizeof(text), "The volume is %d. Health names the sound card.",
             kiosk->settings->sound.volume);
    page_paragraph(list, vec(box_left(body) + 6, box_top(body) + 570), body.size.x - 12, text,
                   COLOR_GREY);
}

const struct screen screen_sound_test = {
    SERVICE_PAGE("sound-test"),
    .act = act,
    .draw = draw,
    .hotspots = hotspots,
};
