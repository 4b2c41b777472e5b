#include "games/list.h"
#include "games/paddock/paddock.h"
#include "support/probe.h"
#include "support/test.h"

static const struct vec SPOT = { 400, 400 };
static const struct vec FAR_AWAY = { 1100, 300 };

static struct match begin(enum difficulty difficulty, int level, uint64_t seed)
{
    struct game_setup setup = { seed, FIELDS[seed % ARRAY_LEN(FIELDS)], difficulty,
                                .level = level };

    return match_start(&game_paddock, setup);
}

static void put_apple(struct match *match, struct vec at, int value)
{
    struct paddock *game = match->state;

    game->apples[game->apple_count++] = (struct apple){ value, at, at, .harmful = true };
}

/* The pony on SPOT, and one apple far away that keeps the paddock going. */
static struct match bare(enum difficulty difficulty)
{
    struct match match = begin(difficulty, 1, 0);
    struct paddock *game = match.state;

    game->apple_count = 0;
    game->pony.at = SPOT;
    put_apple(&match, FAR_AWAY, 1);
    return match;
}

static int score_after_eating(struct match *match, int value)
{
    put_apple(match, SPOT, value);
    match_wait(match, 1);
    return match_status(match).score;
}

static int count_apples(const struct match *match, int least_value, int most_value)
{
    struct thing_list list = { 0 };
    int count = 0;

    game_paddock.things(match->state, &list);
    for (const struct thing *thing = list.things; thing < list.things + list.count; thing++)
        count += strcmp(thing->kind, "apple") == 0 && thing->value >= least_value &&
                 thing->value <= most_value;
    return count;
}

TEST(the_pony_follows_the_pointer_but_stays_inside_the_fence)
{
    struct match match = bare(DIFFICULTY_CLASSIC);
    struct box pen = paddock_pen(match.setup.field);

    match_repeat(&match, pointing_at(vec(500, 450)), 1);
    assert_near(vec_distance(match_status(&match).avatar, vec(500, 450)), 0, 0);
    match_repeat(&match, pointing_at(vec(0, 0)), 1);
    assert_near(match_status(&match).avatar.x, box_left(pen) + 43.7, 0.01);
    assert_near(match_status(&match).avatar.y, box_top(pen) + 43.7, 0.01);
    match_repeat(&match, pointing_at(vec(1280, 720)), 1);
    assert_near(match_status(&match).avatar.x, box_right(pen) - 43.7, 0.01);
    assert_near(match_status(&match).avatar.y, box_bottom(pen) - 43.7, 0.01);
    match_free(&match);
}

TEST(eight_apples_worth_1_to_3_and_a_rotten_one_lie_apart_at_random_places)
{
    struct vec last_place = { 0 };

    for (uint64_t seed = 0; seed < 200; seed++) {
        struct match match = begin(DIFFICULTY_CLASSIC, 1, seed);
        const struct paddock *game = match.state;

        match_wait(&match, 1);
        assert_int_equal(count_apples(&match, 1, 3), 8);
        assert_int_equal(count_apples(&match, -2, -2), 1);
        assert_int_equal(game->obstacle_count, 0);
        for (int i = 0; i < game->apple_count; i++) {
            assert_true(box_contains(paddock_run(game), game->apples[i].at));
            for (int j = 0; j < i; j++)
                assert_true(vec_distance(game->apples[i].at, game->apples[j].at) > 72);
        }
        assert_true(vec_distance(game->apples[0].at, last_place) > 0);
        last_place = game->apples[0].at;
        match_free(&match);
    }
}

TEST(an_apple_is_collected_at_less_than_72_units_and_not_at_72)
{
    struct match match = bare(DIFFICULTY_CLASSIC);
    struct thing_list list = { 0 };

    game_paddock.things(match.state, &list);
    assert_near(list.things[0].radius, 43.7, 0.001);
    assert_near(list.things[1].radius, 28.3, 0.001);
    put_apple(&match, vec_offset(SPOT, 72, 0), 2);
    match_repeat(&match, pointing_at(SPOT), 1);
    assert_int_equal(match_status(&match).score, 0);
    match_repeat(&match, pointing_at(vec_offset(SPOT, 0.01f, 0)), 1);
    assert_int_equal(match_status(&match).score, 2);
    match_free(&match);
}

TEST(each_apple_adds_its_value_and_a_rotten_one_takes_2_down_to_0)
{
    static const int values[] = { -2, 1, -2, 2, 3, -2, 1, 1, 1, 1, 1, 1 };
    static const int scores[] = { 0, 1, 0, 2, 5, 3, 4, 5, 6, 7, 8, 9 };
    struct match match = bare(DIFFICULTY_CLASSIC);

    for (size_t i = 0; i < ARRAY_LEN(values); i++)
        assert_int_equal(score_after_eating(&match, values[i]), scores[i]);
    match_free(&match);
}

TEST(two_apples_in_one_tick_both_count)
{
    struct match match = bare(DIFFICULTY_CLASSIC);

    put_apple(&match, SPOT, -2);
    assert_int_equal(score_after_eating(&match, 3), 1);
    put_apple(&match, SPOT, 2);
    assert_int_equal(score_after_eating(&match, 3), 6);
    match_free(&match);
}

TEST(the_last_good_apple_ends_classic_and_the_faster_wins_a_tie)
{
    struct match slow = begin(DIFFICULTY_CLASSIC, 1, 0);
    struct match fast = begin(DIFFICULTY_CLASSIC, 1, 0);

    assert_string_equal(match_play(&slow, STRATEGY_NOVICE, SECONDS(60)).ending, "Paddock cleared!");
    assert_string_equal(match_play(&fast, STRATEGY_EXPERT, SECONDS(60)).ending, "Paddock cleared!");
    assert_int_equal(count_apples(&fast, 1, 3), 0);
    assert_int_equal(count_apples(&fast, -2, -2), 1);
    assert_true(match_status(&fast).tie_break < match_status(&slow).tie_break);
    match_free(&slow);
    match_free(&fast);
}

TEST(the_classic_clock_counts_up_and_ends_nothing)
{
    struct match match = begin(DIFFICULTY_CLASSIC, 1, 0);

    assert_null(match_play(&match, STRATEGY_STAND, SECONDS(400)).ending);
    assert_near(match_status(&match).timer, 400, 0);
    match_free(&match);
}

TEST(the_clock_ends_the_other_difficulties)
{
    for (enum difficulty difficulty = 0; difficulty < DIFFICULTY_CLASSIC; difficulty++) {
        struct match match = begin(difficulty, 1, 0);

        assert_string_equal(match_play(&match, STRATEGY_STAND, SECONDS(200)).ending, "Time's up!");
        assert_int_equal(match.ticks, SECONDS(paddock_tunings[difficulty].clock_seconds));
        match_free(&match);
    }
}

TEST(a_cleared_paddock_adds_time_and_brings_a_harder_one)
{
    struct match match = bare(DIFFICULTY_NORMAL);
    struct paddock *game = match.state;

    game->apples[0].at = SPOT;
    match_repeat(&match, pointing_at(SPOT), 1 + CHEER_TICKS);
    assert_true(match_shows(&match, "Paddock cleared!"));
    assert_near(match_status(&match).timer, 48, 0);
    assert_int_equal(match_status(&match).level, 2);
    assert_int_equal(count_apples(&match, 1, 3), 8);
    assert_int_equal(count_apples(&match, -2, -2), 2);
    assert_int_equal(game->obstacle_count, 1);
    match_free(&match);
}

TEST(quick_pickups_double_the_points_until_a_pause_or_a_rotten_apple)
{
    for (int rotten = 0; rotten < 2; rotten++) {
        struct match match = bare(DIFFICULTY_NORMAL);

        for (int i = 1; i <= 5; i++)
            assert_int_equal(score_after_eating(&match, 1), i);
        assert_int_equal(score_after_eating(&match, 3), 11);
        if (rotten)
            score_after_eating(&match, -2);
        else
            match_repeat(&match, pointing_at(SPOT), SECONDS(1.2));
        assert_int_equal(score_after_eating(&match, 3), rotten ? 12 : 14);
        match_free(&match);
    }
}

TEST(a_rotten_apple_that_lands_on_the_pony_is_harmless_until_it_comes_back)
{
    struct match match = bare(DIFFICULTY_NORMAL);
    struct paddock *game = match.state;

    game->score = 5;
    game->apples[game->apple_count++] = (struct apple){ -2, SPOT, .lands = 5 };
    match_repeat(&match, pointing_at(SPOT), 30);
    match_repeat(&match, pointing_at(vec_offset(SPOT, 200, 0)), 30);
    assert_int_equal(match_status(&match).score, 5);
    match_repeat(&match, pointing_at(SPOT), 30);
    assert_int_equal(match_status(&match).score, 3);
    match_free(&match);
}

/* Runs straight at an obstacle, and counts the ticks until the pony is well past. */
static int ticks_to_pass(enum obstacle_kind kind, struct game_input input)
{
    struct match match = bare(DIFFICULTY_NORMAL);
    struct paddock *game = match.state;
    struct vec at = vec_offset(SPOT, 150, 0);

    game->obstacles[game->obstacle_count++] = (struct obstacle){ kind, at, .radius = 44 };
    while (game->pony.at.x < at.x + 150 && match.ticks < SECONDS(5)) {
        match_tick(&match, input);
        assert_true(kind == OBSTACLE_MUD || vec_distance(game->pony.at, at) > 87.6f);
    }
    match_free(&match);
    return match.ticks;
}

TEST(the_pony_finds_its_own_way_round_a_bale_and_wades_slowly_through_mud)
{
    const struct game_input inputs[] = { { true, .pointer = { 800, 400 } }, { .stick = { 1, 0 } } };

    for (size_t i = 0; i < ARRAY_LEN(inputs); i++) {
        assert_in_range(ticks_to_pass(OBSTACLE_BALE, inputs[i]), 20, 40);
        assert_in_range(ticks_to_pass(OBSTACLE_MUD, inputs[i]), 50, 80);
    }
}

TEST(the_busiest_paddocks_keep_everything_inside_the_fence_and_can_be_cleared)
{
    for (uint64_t seed = 0; seed < 60; seed++) {
        struct match match = begin(DIFFICULTY_HARD, 12, seed);
        const struct paddock *game = match.state;
        struct box run = box_grow(paddock_run(game), 0.01f);

        while (match_status(&match).level == 12) {
            match_tick(&match, match_input(&match, STRATEGY_NOVICE));
            assert_null(match_status(&match).ending);
            assert_true(box_contains(run, game->pony.at));
            for (int i = 0; i < game->apple_count; i++)
                assert_true(box_contains(run, game->apples[i].at));
        }
        match_free(&match);
    }
}
