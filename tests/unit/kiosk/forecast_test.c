#include "kiosk/forecast.h"

#include <stdlib.h>

#include "games/list.h"
#include "render/backdrop.h"
#include "support/match.h"
#include "support/test.h"

struct pair {
    struct settings settings;
    struct match matches[GAME_COUNT]; /* for their levels */
    void *levels[GAME_COUNT];
    struct kiosk *watched, *alone;
    struct forecast *forecast;
    struct draw_list list;
};

static struct pair *pair_create(void)
{
    struct pair *pair = allocate(1, sizeof(*pair));

    settings_init(&pair->settings, game_ids);
    for (int i = 0; i < GAME_COUNT; i++) {
        pair->matches[i] = match_start(games[i], (struct game_setup){ 0 });
        pair->levels[i] = pair->matches[i].levels;
    }
    pair->watched = kiosk_create(&pair->settings, pair->levels, 7);
    pair->alone = kiosk_create(&pair->settings, pair->levels, 7);
    pair->forecast = forecast_create();
    return pair;
}

static void pair_destroy(struct pair *pair)
{
    forecast_destroy(pair->forecast);
    kiosk_destroy(pair->watched);
    kiosk_destroy(pair->alone);
    for (int i = 0; i < GAME_COUNT; i++)
        match_free(&pair->matches[i]);
    free(pair);
}

static uint64_t hash_of_everything(struct draw_list *list)
{
    list->backdrop_count = list->count;
    return backdrop_key(list);
}

static uint64_t look_after(struct pair *pair, struct kiosk *kiosk, int ticks)
{
    while (ticks-- > 0)
        kiosk_tick(kiosk);
    kiosk_draw(kiosk, 0, &pair->list);
    return hash_of_everything(&pair->list);
}

TEST(attract_mode_is_foreseen_exactly_through_every_change_of_screen)
{
    struct pair *pair = pair_create();

    for (int tick = 0; tick < SECONDS(200); tick += 20) {
        forecast_start(pair->forecast, pair->watched);
        forecast_draw(pair->forecast, 20, &pair->list);

        uint64_t foreseen = hash_of_everything(&pair->list);

        assert_int_equal(look_after(pair, pair->watched, 20), foreseen);
    }
    pair_destroy(pair);
}

TEST(a_forecast_changes_nothing_in_any_game_or_after_it)
{
    struct pair *pair = pair_create();

    for (int game = 0; game < GAME_COUNT; game++) {
        kiosk_play(pair->watched, game, 1);
        kiosk_play(pair->alone, game, 1);
        for (int tick = 0; tick < SECONDS(100); tick += 30) {
            forecast_start(pair->forecast, pair->watched);
            forecast_draw(pair->forecast, 40, &pair->list);
            assert_int_equal(look_after(pair, pair->watched, 30),
                             look_after(pair, pair->alone, 30));
        }
        assert_int_equal(kiosk_output(pair->watched)->request_count,
                         kiosk_output(pair->alone)->request_count);
    }
    pair_destroy(pair);
}
