#include "games/hud.h"
#include "games/list.h"
#include "games/stars/stars.h"
#include "support/probe.h"
#include "support/test.h"

static struct match start(enum difficulty difficulty, uint64_t seed)
{
    return match_start(&game_stars, (struct game_setup){ .seed = seed, .difficulty = difficulty });
}

static struct game_input point(float x)
{
    return pointing_at(vec(x, 0));
}

static float fall_in_one_tick(struct match *match)
{
    float before = match_find(match, "star").at.y;

    match_wait(match, 1);
    return match_find(match, "star").at.y - before;
}

/* Holds the basket `offset` from the classic star until that is caught or lost. */
static void play_star(struct match *match, float offset)
{
    struct game_status before = match_status(match);

    while (match_status(match).score == before.score && match_status(match).lives == before.lives)
        match_tick(match, point(match_find(match, "star").at.x + offset));
}

static void miss_star(struct match *match)
{
    play_star(match, match_find(match, "star").at.x < 640 ? 400 : -400);
}

/* Leaves one drop in the game, `offset` from the basket and sinking. */
static void stage(struct match *match, enum drop_kind kind, struct vec offset, float speed)
{
    struct stars *game = match->state;

    memset(game->drops, 0, sizeof(game->drops));
    game->route.free_at = INT32_MAX;
    game->drops[0] =
        (struct drop){ kind, vec_add(game->basket, offset), vec(0, speed), .falls = game->ticks };
}

static void let_fall(struct match *match, enum drop_kind kind, float x_offset)
{
    stage(match, kind, vec(x_offset, -60), 10);
    match_wait(match, 20);
}

TEST(a_classic_star_is_48_square_and_falls_9_6_a_tick_from_the_top)
{
    struct match match = start(DIFFICULTY_CLASSIC, 1);
    struct thing star = match_find(&match, "star");

    assert_near(star.size.x, 48, 0);
    assert_near(star.size.y, 48, 0);
    assert_true(star.at.y <= 0);
    assert_near(fall_in_one_tick(&match), 9.6, 0.001);
    match_free(&match);
}

TEST(classic_stars_start_all_along_the_top_and_never_off_the_side)
{
    float least = INFINITY;
    float most = 0;

    for (int seed = 0; seed < 200; seed++) {
        struct match match = start(DIFFICULTY_CLASSIC, seed);

        least = fminf(least, match_find(&match, "star").at.x);
        most = fmaxf(most, match_find(&match, "star").at.x);
        match_free(&match);
    }
    assert_in_range(least, 24, 100);
    assert_in_range(most, 1180, 1256);
}

TEST(the_basket_is_144_by_48_moves_14_4_a_tick_by_keys_and_stays_on_screen)
{
    struct match match = start(DIFFICULTY_CLASSIC, 1);
    struct thing basket = match_find(&match, "player");

    assert_near(basket.size.x, 144, 0);
    assert_near(basket.size.y, 48, 0);
    match_tick(&match, (struct game_input){ .stick = { 1, -1 } });
    assert_near(match_find(&match, "player").at.x, basket.at.x + 14.4, 0.001);
    assert_near(match_find(&match, "player").at.y, basket.at.y, 0);
    match_repeat(&match, (struct game_input){ .stick = { -1, 0 } }, 50);
    assert_near(match_find(&match, "player").at.x, 72, 0);
    match_tick(&match, point(1280));
    assert_near(match_find(&match, "player").at.x, 1280 - 72, 0);
    match_free(&match);
}

TEST(a_catch_is_a_point_and_the_next_star_starts_from_the_top_a_little_faster)
{
    struct match match = start(DIFFICULTY_CLASSIC, 2);

    for (int caught = 1; caught <= 12; caught++) {
        play_star(&match, 0);
        assert_int_equal(match_status(&match).score, caught);
        assert_true(match_find(&match, "star").at.y <= 0);
        assert_near(fall_in_one_tick(&match), 9.6 + 0.1 * caught, 0.001);
    }
    match_free(&match);
}

TEST(a_star_that_only_touches_the_basket_is_not_caught)
{
    struct match match = start(DIFFICULTY_CLASSIC, 1);

    let_fall(&match, DROP_STAR, 96);
    assert_int_equal(match_status(&match).score, 0);
    let_fall(&match, DROP_STAR, 95.5f);
    assert_int_equal(match_status(&match).score, 1);
    match_free(&match);
}

TEST(each_missed_star_costs_one_of_three_lives_and_then_the_game_is_over)
{
    struct match match = start(DIFFICULTY_CLASSIC, 3);

    for (int lives = 3; lives > 0; lives--) {
        assert_int_equal(match_status(&match).lives, lives);
        assert_null(match_status(&match).ending);
        miss_star(&match);
    }
    assert_string_equal(match_status(&match).ending, "Game over!");
    for (int i = 0; i < SECONDS(5); i++)
        match_tick(&match, point((float)i * 4));
    assert_int_equal(match_status(&match).lives, 0);
    assert_int_equal(match_status(&match).score, 0);
    match_free(&match);
}

TEST(classic_ends_even_for_a_pointer_that_is_always_under_the_star)
{
    struct match match = start(DIFFICULTY_CLASSIC, 4);

    while (!match_status(&match).ending && match.ticks < SECONDS(360))
        match_tick(&match, point(match_find(&match, "star").at.x));
    assert_non_null(match_status(&match).ending);
    match_free(&match);
}

TEST(a_comet_is_worth_five_and_junk_takes_three_down_to_zero)
{
    struct match match = start(DIFFICULTY_NORMAL, 1);

    let_fall(&match, DROP_COMET, 0);
    assert_int_equal(match_status(&match).score, 5);
    let_fall(&match, DROP_JUNK, 0);
    assert_int_equal(match_status(&match).score, 2);
    let_fall(&match, DROP_JUNK, 0);
    assert_int_equal(match_status(&match).score, 0);
    match_free(&match);
}

TEST(only_a_star_costs_a_life_and_a_second_soon_after_is_forgiven)
{
    struct match match = start(DIFFICULTY_NORMAL, 1);

    let_fall(&match, DROP_COMET, 300);
    let_fall(&match, DROP_HEART, 300);
    let_fall(&match, DROP_JUNK, 300);
    assert_int_equal(match_status(&match).lives, 3);
    let_fall(&match, DROP_STAR, 300);
    let_fall(&match, DROP_STAR, 300);
    assert_int_equal(match_status(&match).lives, 2);
    match_free(&match);
}

TEST(a_heart_gives_back_a_life_up_to_three)
{
    struct match match = start(DIFFICULTY_NORMAL, 1);

    let_fall(&match, DROP_STAR, 300);
    for (int i = 0; i < 2; i++) {
        let_fall(&match, DROP_HEART, 0);
        assert_int_equal(match_status(&match).lives, 3);
    }
    match_free(&match);
}

TEST(ten_in_a_row_earn_five_more)
{
    struct match match = start(DIFFICULTY_NORMAL, 1);

    for (int i = 0; i < 10; i++)
        let_fall(&match, DROP_STAR, 0);
    assert_int_equal(match_status(&match).score, 15);
    match_free(&match);
}

TEST(an_arcade_star_cannot_fall_through_the_basket_between_ticks)
{
    struct match match = start(DIFFICULTY_NORMAL, 1);

    stage(&match, DROP_STAR, vec(0, -55), 110);
    match_wait(&match, 1);
    assert_int_equal(match_status(&match).score, 1);
    match_free(&match);
}

/* Runs under whatever lands next, or waits if that is junk. It uses only what is on show. */
static struct game_input perfect_keys(const struct stars *game)
{
    const struct drop *next = NULL;

    for (const struct drop *drop = game->drops; drop < game->drops + MAX_DROPS; drop++) {
        bool passed = drop_place(drop, (float)game->ticks).y >= game->basket.y + 48;

        if (drop_is_out(drop, game->ticks) && !passed && (!next || drop->lands < next->lands))
            next = drop;
    }
    if (!next || next->kind == DROP_JUNK)
        return (struct game_input){ 0 };

    float gap = drop_place(next, (float)next->lands).x - game->basket.x;

    return (struct game_input){ .stick.x = fabsf(gap) > 7.2f ? copysignf(1, gap) : 0 };
}

TEST(keys_can_catch_every_star_and_no_junk_at_any_level_on_any_field)
{
    for (int seed = 0; seed < 24; seed++) {
        struct game_setup setup = { seed, FIELDS[seed % 4], .difficulty = seed / 4 % 3 };
        struct match match = match_start(&game_stars, setup);
        const struct stars *game = match.state;

        while (match.ticks < SECONDS(360)) {
            int streak = game->streak;

            match_tick(&match, perfect_keys(game));
            /* Junk or a lost star would end the streak, even while a miss is forgiven. */
            assert_true(game->streak >= streak);
        }
        assert_true(game->streak > 500);
        match_free(&match);
    }
}

TEST(keys_can_catch_every_classic_star)
{
    for (int seed = 0; seed < 8; seed++) {
        struct match match =
            match_start(&game_stars, (struct game_setup){ seed, FIELDS[seed % 4],
                                                          .difficulty = DIFFICULTY_CLASSIC });

        while (match_status(&match).score < 200) {
            match_tick(&match, perfect_keys(match.state));
            assert_int_equal(match_status(&match).lives, 3);
        }
        match_free(&match);
    }
}

TEST(several_drops_show_at_once_inside_the_field_and_clear_of_the_counters_and_the_home_button)
{
    for (int i = 0; i < ARRAY_COUNT(FIELDS); i++) {
        struct match match = match_start(
            &game_stars, (struct game_setup){ 7, FIELDS[i], .difficulty = DIFFICULTY_NORMAL });
        struct box open = box_edges(24, hud_height(FIELDS[i]) + 24, FIELDS[i].x - 24, FIELDS[i].y);
        int most = 0;

        while (match.ticks < SECONDS(60)) {
            struct thing_list list = { 0 };

            match_tick(&match, match_input(&match, STRATEGY_EXPERT));
            game_stars.things(match.state, &list);
            for (int k = 1; k < list.count; k++) {
                assert_true(box_contains(open, list.things[k].at));
                assert_true(list.things[k].at.x > box_right(hud_home_button(FIELDS[i])) ||
                            list.things[k].at.y > FIELDS[i].y - BASKET_RAISED);
            }
            most = max_int(most, list.count - 1);
        }
        assert_true(most >= 4);
        match_free(&match);
    }
}
