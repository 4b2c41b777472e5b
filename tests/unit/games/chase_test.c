#include "games/chase/chase.h"
#include "games/list.h"
#include "support/balance.h"
#include "support/probe.h"
#include "support/test.h"

static struct match begin(enum difficulty difficulty)
{
    return match_start(&game_chase, (struct game_setup){ .seed = 1, .difficulty = difficulty });
}

/* Leaves the mouse mid-screen with one cat, of the given kind, on its left. */
static struct cat *lone_cat(struct match *match, enum cat_kind kind, float distance)
{
    struct chase *game = match->state;

    game->cats[0].kind = kind;
    game->cats[0].at = vec_offset(game->mouse.at, -distance, 0);
    return &game->cats[0];
}

TEST(the_mouse_starts_mid_screen_and_the_cat_at_200_100_both_of_radius_32)
{
    struct match match = begin(DIFFICULTY_CLASSIC);

    assert_near(vec_distance(match_find(&match, "player").at, vec(640, 360)), 0, 0);
    assert_near(vec_distance(match_find(&match, "cat").at, vec(200, 100)), 0, 0);
    assert_near(match_find(&match, "player").radius, 32, 0);
    assert_near(match_find(&match, "cat").radius, 32, 0);
    match_free(&match);
}

TEST(the_mouse_is_centred_on_the_pointer_after_one_tick)
{
    const struct vec places[] = { { 1000, 123 }, { 0, 720 }, { 1280, 0 } };
    struct match match = begin(DIFFICULTY_CLASSIC);

    for (size_t i = 0; i < ARRAY_LEN(places); i++) {
        match_tick(&match, pointing_at(places[i]));
        assert_near(vec_distance(match_find(&match, "player").at, places[i]), 0, 0);
    }
    match_free(&match);
}

TEST(the_cat_walks_straight_at_the_mouse_2_units_a_tick)
{
    struct match match = begin(DIFFICULTY_CLASSIC);

    match_repeat(&match, pointing_at(vec(600, 400)), 50);
    assert_near(vec_distance(match_find(&match, "cat").at, vec(280, 160)), 0, 0.01);
    match_free(&match);
}

TEST(a_cat_that_arrives_on_the_mouse_stays_there)
{
    struct match match = begin(DIFFICULTY_CLASSIC);
    struct chase *game = match.state;

    lone_cat(&match, CAT_STALKER, 3);
    game->mouse.safe_ticks = 10;
    match_wait(&match, 5);
    assert_true(vec_distance(match_find(&match, "cat").at, vec(640, 360)) == 0);
    match_free(&match);
}

TEST(bodies_64_apart_do_not_touch_but_any_closer_do)
{
    struct match match = begin(DIFFICULTY_CLASSIC);

    lone_cat(&match, CAT_STALKER, 66);
    match_wait(&match, 1);
    assert_int_equal(match_status(&match).lives, 3);
    match_wait(&match, 1);
    assert_int_equal(match_status(&match).lives, 2);
    match_free(&match);
}

TEST(the_timer_shows_whole_seconds_and_a_catch_resets_it_but_not_the_score)
{
    struct match match = begin(DIFFICULTY_CLASSIC);

    match_wait(&match, 119);
    assert_near(match_status(&match).timer, 1, 0);
    match_wait(&match, 1);
    assert_near(match_status(&match).timer, 2, 0);
    match_tick(&match, pointing_at(match_find(&match, "cat").at));
    assert_near(match_status(&match).timer, 0, 0);
    match_wait(&match, 60);
    assert_near(match_status(&match).timer, 1, 0);
    assert_int_equal(match_status(&match).score, 2);
    match_free(&match);
}

TEST(even_running_at_the_cat_takes_three_separate_catches)
{
    for (enum difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        struct match match = begin(difficulty);
        int least = difficulty == DIFFICULTY_NORMAL ? SECONDS(10) : SECONDS(6);

        while (!match_status(&match).ending)
            match_tick(&match, pointing_at(match_find(&match, "cat").at));
        assert_int_equal(match_status(&match).lives, 0);
        assert_in_range(match.ticks, least + 1, SECONDS(11));
        match_free(&match);
    }
}

TEST(a_leap_through_a_cat_is_a_catch_except_on_classic)
{
    for (enum difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        struct match match = begin(difficulty);

        lone_cat(&match, CAT_STALKER, 250);
        match_tick(&match, pointing_at(vec(100, 360)));
        assert_int_equal(match_status(&match).lives, difficulty == DIFFICULTY_CLASSIC ? 3 : 2);
        match_free(&match);
    }
}

TEST(cats_are_announced_first_and_never_come_in_near_the_mouse)
{
    for (size_t i = 0; i < 3 * ARRAY_LEN(FIELDS); i++) {
        struct game_setup setup = { i, FIELDS[i % ARRAY_LEN(FIELDS)],
                                    .difficulty = DIFFICULTY_HARD };
        struct match match = match_start(&game_chase, setup);
        const struct chase *game = match.state;
        int arrivals = 0;

        while (!match_status(&match).ending) {
            struct cat was = game->cats[1];

            match_tick(&match, match_input(&match, STRATEGY_NOVICE));
            if (cat_is_in_room(&was) || !cat_is_dangerous(&game->cats[1]))
                continue;
            assert_int_equal(was.mood, CAT_PEEKING);
            assert_true(vec_distance(game->cats[1].at, game->mouse.at) > 240);
            arrivals++;
        }
        assert_true(arrivals > 0);
        match_free(&match);
    }
}

TEST(cats_in_a_lump_spread_out)
{
    struct match match = begin(DIFFICULTY_NORMAL);
    struct chase *game = match.state;

    game->cats[1] = *lone_cat(&match, CAT_STALKER, 500);
    game->cats[1].at.y += 1;
    match_wait(&match, SECONDS(1));
    assert_true(vec_distance(game->cats[0].at, game->cats[1].at) > 4 * game->tuning->radius);
    match_free(&match);
}

TEST(the_ambusher_heads_for_where_the_mouse_is_going)
{
    struct match match = begin(DIFFICULTY_NORMAL);
    const struct cat *cat = lone_cat(&match, CAT_AMBUSHER, 400);

    match_repeat(&match, (struct game_input){ .stick = { 0, 0.5f } }, 15);
    assert_true(vec_angle(vec_sub(cat->at, cat->before)) >
                vec_angle(vec_sub(match_status(&match).avatar, cat->before)) + 0.2f);
    match_free(&match);
}

TEST(the_pouncer_crouches_and_then_lands_where_the_mouse_was)
{
    struct match match = begin(DIFFICULTY_NORMAL);
    struct cat *cat = lone_cat(&match, CAT_POUNCER, 300);

    cat->mood_ticks = SECONDS(5);
    match_wait(&match, SECONDS(0.7));
    assert_near(cat->at.x, 340, 0);
    while (cat->mood != CAT_RESTING)
        match_tick(&match, pointing_at(vec(640, 490)));
    assert_near(vec_distance(cat->at, vec(640, 360)), 0, 0.01);
    assert_int_equal(match_status(&match).lives, 3);
    match_free(&match);
}

TEST(cheese_makes_cats_flee_harmlessly_for_a_moment)
{
    struct match match = begin(DIFFICULTY_NORMAL);
    struct chase *game = match.state;
    const struct cat *cat = lone_cat(&match, CAT_STALKER, 150);

    game->cheese = (struct chase_cheese){ .at = game->mouse.at };
    match_wait(&match, 30);
    assert_true(vec_distance(cat->at, game->mouse.at) > 200);
    match_tick(&match, pointing_at(cat->at));
    assert_int_equal(match_status(&match).lives, 3);
    match_wait(&match, CAT_DAZE_TICKS);
    assert_true(cat_is_dangerous(cat));
    match_free(&match);
}

/* The clearest place that a straight leap can reach. */
static struct vec best_leap(const struct chase *game, struct rng *rng)
{
    struct vec best = game->mouse.at;
    float best_room = 0;

    for (int tries = 0; tries < 40; tries++) {
        struct vec place = rng_point(rng, game->floor);
        float room = INFINITY;

        for (const struct cat *cat = game->cats; cat < game->cats + MAX_CATS; cat++)
            if (cat_is_dangerous(cat))
                room = path_distance(game->mouse.at, place, cat->at) < 95
                           ? 0
                           : fminf(room, vec_distance(place, cat->at));
        if (room > best_room) {
            best = place;
            best_room = room;
        }
    }
    return best;
}

static void tap_cleverly(const void *state, struct bot *bot, struct game_input *input)
{
    const struct chase *game = state;

    if (game->ticks % SECONDS(0.4) == 0)
        bot->hand = best_leap(game, &bot->rng);
    *input = (struct game_input){ .pointing = true, .pointer = bot->hand };
}

static float median_score(void (*player)(const void *, struct bot *, struct game_input *),
                          enum strategy skill)
{
    struct game game = game_chase;

    game.bot = player;
    return balance_measure(&game, (struct game_setup){ .difficulty = DIFFICULTY_NORMAL }, skill, 7)
        .score.median;
}

TEST(leaping_about_by_well_aimed_taps_does_worse_than_a_novice)
{
    assert_true(median_score(tap_cleverly, STRATEGY_EXPERT) <
                median_score(game_chase.bot, STRATEGY_NOVICE));
}

TEST(the_classic_cat_keeps_to_2_units_a_tick_however_long_the_chase)
{
    struct match match = begin(DIFFICULTY_CLASSIC);
    const struct cat *cat = ((struct chase *)match.state)->cats;

    assert_int_equal(match_play(&match, STRATEGY_EXPERT, SECONDS(200)).score, 200);
    assert_int_equal(match_count(&match, "cat"), 1);
    assert_near(vec_distance(cat->before, cat->at), 2, 0.001);
    match_free(&match);
}
