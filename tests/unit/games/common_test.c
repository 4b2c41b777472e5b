/* The rules that all the games share. */
#include "games/hud.h"
#include "games/list.h"
#include "support/probe.h"
#include "support/test.h"

static struct match begin(const struct game *game, struct game_setup setup)
{
    setup.difficulty = DIFFICULTY_NORMAL;
    return match_start(game, setup);
}

TEST(the_best_score_is_on_show_and_passing_it_is_cheered_once)
{
    for (const struct game *const *game = games; *game; game++) {
        struct match match = begin(*game, (struct game_setup){ .best = 4 });
        bool was_cheering = false;
        int cheers = 0;

        assert_true(match_shows(&match, "common/crown"));
        assert_true(match_shows(&match, format_score(4, (*game)->score_is_seconds).text));
        while (match.ticks < SECONDS(40)) {
            match_tick(&match, match_input(&match, STRATEGY_EXPERT));
            bool cheering = match_shows(&match, "New record!");

            assert_true(!cheering || match_status(&match).score > 4);
            cheers += cheering && !was_cheering;
            was_cheering = cheering;
        }
        assert_int_equal(cheers, 1);
        match_free(&match);
    }
}

TEST(once_a_game_has_ended_its_result_stands)
{
    for (const struct game *const *game = games; *game; game++) {
        struct match match = begin(*game, (struct game_setup){ 0 });
        struct game_status end = match_play(&match, STRATEGY_NOVICE, SECONDS(360));

        assert_non_null(end.ending);
        for (int i = 0; i < SECONDS(20); i++)
            match_tick(&match, match_input(&match, STRATEGY_CIRCLE));
        assert_string_equal(match_status(&match).ending, end.ending);
        assert_int_equal(match_status(&match).score, end.score);
        assert_int_equal(match_status(&match).tie_break, end.tie_break);
        match_free(&match);
    }
}

TEST(a_frame_leaves_half_the_draw_list_for_the_kiosk_on_every_field)
{
    for (const struct game *const *game = games; *game; game++) {
        for (size_t i = 0; i < ARRAY_LEN(FIELDS); i++) {
            struct match match =
                begin(*game, (struct game_setup){ .field = FIELDS[i], .level = 7 });

            for (int second = 1; second <= 20; second++) {
                match_play(&match, STRATEGY_NOVICE, SECONDS(second));
                const struct draw_list *list = match_draw(&match);

                assert_in_range(list->count, list->backdrop_count + 1, MAX_DRAW_ITEMS / 2);
            }
            match_free(&match);
        }
    }
}
