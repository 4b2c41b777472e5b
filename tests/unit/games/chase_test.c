#include "games/chase/chase.h"
#include "games/list.h"
#include "support/arrows.h"
#include "support/balance.h"
#include "support/test.h"

static const struct game_input IDLE = { 0 };
static const struct vec FIELDS[] = { { 1280, 720 }, { 720, 720 }, { 1680, 720 }, { 720, 1680 } };

static struct match begin(enum difficulty difficulty)
{
    return match_start(&game_chase, (struct game_setup){ .seed = 1, .difficulty = difficulty });
}

static void point_at(struct match *match, struct vec at)
{
    match_tick(match, (struct game_input){ .pointing = true, .pointer = at });
}

static void idle(struct match *match, int ticks)
{
    for (int i = 0; i < ticks; i++)
        match_tick(match, IDLE);
}

static struct thing first(const struct match *match, const char *kind)
{
    struct thing_list list = { 0 };

    game_chase.things(match->state, &list);
    for (int i = 0; i < list.count; i++)
        if (strcmp(list.things[i].kind, kind) == 0)
            return list.things[i];
    fail_msg("no %s", kind);
    return list.things[0];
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

    assert_near(vec_distance(first(&match, "player").at, vec(640, 360)), 0, 0);
    assert_near(vec_distance(first(&match, "cat").at, vec(200, 100)), 0, 0);
    assert_near(first(&match, "player").radius, 32, 0);
    assert_near(first(&match, "cat").radius, 32, 0);
    match_free(&match);
}

TEST(the_mouse_is_centred_on_the_pointer_after_one_tick)
{
    const struct vec places[] = { { 1000, 123 }, { 0, 720 }, { 1280, 0 } };
    struct match match = begin(DIFFICULTY_CLASSIC);

    for (size_t i = 0; i < ARRAY_LEN(places); i++) {
        point_at(&match, places[i]);
        assert_near(vec_distance(first(&match, "player").at, places[i]), 0, 0);
    }
    match_free(&match);
}

TEST(the_cat_walks_straight_at_the_mouse_2_units_a_tick)
{
    struct match match = begin(DIFFICULTY_CLASSIC);

    for (int i = 0; i < 50; i++)
        point_at(&match, vec(600, 400));
    assert_near(vec_distance(first(&match, "cat").at, vec(280, 160)), 0, 0.01);
    match_free(&match);
}

TEST(a_cat_that_arrives_on_the_mouse_stays_there)
{
    struct match match = begin(DIFFICULTY_CLASSIC);
    struct chase *game = match.state;

    lone_cat(&match, CAT_STALKER, 3);
    game->mouse.safe_ticks = 10;
    idle(&match, 5);
    assert_true(vec_distance(first(&match, "cat").at, vec(640, 360)) == 0);
    match_free(&match);
}

TEST(bodies_64_apart_do_not_touch_but_any_closer_do)
{
    struct match match = begin(DIFFICULTY_CLASSIC);

    lone_cat(&match, CAT_STALKER, 66);
    idle(&match, 1);
    assert_int_equal(match_status(&match).lives, 3);
    idle(&match, 1);
    assert_int_equal(match_status(&match).lives, 2);
    match_free(&match);
}

TEST(the_timer_shows_whole_seconds_and_a_catch_resets_it_but_not_the_score)
{
    struct match match = begin(DIFFICULTY_CLASSIC);

    idle(&match, 119);
    assert_near(match_status(&match).timer, 1, 0);
    idle(&match, 1);
    assert_near(match_status(&match).timer, 2, 0);
    point_at(&match, first(&match, "cat").at);
    assert_near(match_status(&match).timer, 0, 0);
    idle(&match, 60);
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
            point_at(&match, first(&match, "cat").at);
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
        point_at(&match, vec(100, 360));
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
    idle(&match, SECONDS(1));
    assert_true(vec_distance(game->cats[0].at, game->cats[1].at) > 4 * game->tuning->radius);
    match_free(&match);
}

TEST(the_ambusher_heads_for_where_the_mouse_is_going)
{
    struct match match = begin(DIFFICULTY_NORMAL);
    const struct cat *cat = lone_cat(&match, CAT_AMBUSHER, 400);

    for (int i = 0; i < 15; i++)
        match_tick(&match, (struct game_input){ .stick = { 0, 0.5f } });
    assert_true(vec_angle(vec_sub(cat->at, cat->before)) >
                vec_angle(vec_sub(match_status(&match).avatar, cat->before)) + 0.2f);
    match_free(&match);
}

TEST(the_pouncer_crouches_and_then_lands_where_the_mouse_was)
{
    struct match match = begin(DIFFICULTY_NORMAL);
    struct cat *cat = lone_cat(&match, CAT_POUNCER, 300);

    cat->mood_ticks = SECONDS(5);
    idle(&match, SECONDS(0.7));
    assert_near(cat->at.x, 340, 0);
    while (cat->mood != CAT_RESTING)
        point_at(&match, vec(640, 490));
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
    idle(&match, 30);
    assert_true(vec_distance(cat->at, game->mouse.at) > 200);
    point_at(&match, cat->at);
    assert_int_equal(match_status(&match).lives, 3);
    idle(&match, CAT_DAZE_TICKS);
    assert_true(cat_is_dangerous(cat));
    match_free(&match);
}

TEST(passing_the_best_score_is_announced_once)
{
    struct match match = match_start(&game_chase, (struct game_setup){ .best = 3 });
    int announcements = 0;

    while (match.ticks < SECONDS(10)) {
        match_tick(&match, match_input(&match, STRATEGY_EXPERT));
        for (int i = 0; i < match.sounds.count; i++)
            if (strcmp(match.sounds.cues[i].name, "bonus") == 0) {
                assert_int_equal(match.ticks, SECONDS(4));
                announcements++;
            }
    }
    assert_int_equal(announcements, 1);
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

static void use_keys(const void *state, struct bot *bot, struct game_input *input)
{
    *input = arrows_input(&game_chase, state, bot);
}

TEST(keys_are_a_fair_way_to_play)
{
    assert_true(median_score(use_keys, STRATEGY_NOVICE) >
                0.8f * median_score(game_chase.bot, STRATEGY_NOVICE));
}

TEST(classic_ends_even_for_an_expert)
{
    struct match match = begin(DIFFICULTY_CLASSIC);

    assert_non_null(match_play(&match, STRATEGY_EXPERT, SECONDS(360)).ending);
    match_free(&match);
}

TEST(a_frame_leaves_half_the_draw_list_for_the_kiosk_on_every_field)
{
    static struct draw_list list;

    for (size_t i = 0; i < ARRAY_LEN(FIELDS); i++) {
        struct match match = match_start(&game_chase, (struct game_setup){ .field = FIELDS[i] });

        match_play(&match, STRATEGY_NOVICE, SECONDS(20));
        draw_begin(&list, FIELDS[i], 0);
        game_chase.draw(match.state, &list);
        assert_in_range(list.count, list.backdrop_count + 1, MAX_DRAW_ITEMS / 2);
        match_free(&match);
    }
}
