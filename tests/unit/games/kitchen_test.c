/* The rules of Kitchen Rage, each in a small kitchen made for it. */
#include "games/kitchen/draw.h"
#include "games/list.h"
#include "support/probe.h"
#include "support/test.h"

#define HALL                                                                                       \
    "patience: 20\n.............\n.............\nC.....M......\n.............\n............M\n"
#define TRAP_ROW "patience: 60\n#############\nCT.T........M\n############.\nM............\n"
#define BARREL_RING                                                                                \
    "patience: 60\n.....#......\nC....B..M...\n.....#......\n.....#......\n...........M\n"

static struct match start_in(const char *text, enum difficulty difficulty)
{
    struct match match =
        match_start(&game_kitchen, (struct game_setup){ .difficulty = difficulty });
    struct error err;

    if (!kitchen_parse_level(text, match.levels, &err))
        fail_msg("%s", err.message);
    game_kitchen.start(match.state, &match.setup);
    return match;
}

static struct vec middle_of(const struct kitchen *game, int column, int row)
{
    return room_cell_box(&game->room, (struct cell){ column, row }).centre;
}

static void tap_on(struct match *match, struct vec place)
{
    match_tick(match, (struct game_input){
                          .pointing = true, .pointer = place, .tapped = true, .tap = place });
}

static void press_action(struct match *match)
{
    match_tick(match, (struct game_input){ .action = true });
}

/* Puts the cleaner some tiles to the left of a mouse, for one tick. */
static void come_up_to(struct match *match, int mouse, float tiles)
{
    struct kitchen *game = match->state;

    kitchen_place_cleaner(game, vec_offset(game->mice[mouse].at, -kitchen_tiles(game, tiles), 0));
    match_wait(match, 1);
}

TEST(the_cleaner_turns_to_face_the_way_she_walks)
{
    struct match match = start_in(HALL, DIFFICULTY_CLASSIC);
    struct kitchen *game = match.state;

    match_repeat(&match, (struct game_input){ .stick = { 1, 0 } }, 20);
    match_wait(&match, 1);
    assert_true(match_shows(&match, "kitchen/cleaner-side") && !game->cleaner.facing_left);
    match_repeat(&match, (struct game_input){ .stick = { -1, 0 } }, 5);
    match_wait(&match, 1);
    assert_true(match_shows(&match, "kitchen/cleaner-side") && game->cleaner.facing_left);
    match_repeat(&match, (struct game_input){ .stick = { 0, -1 } }, 5);
    match_wait(&match, 1);
    assert_true(match_shows(&match, "kitchen/cleaner-back"));
    match_repeat(&match, (struct game_input){ .stick = { 0, 1 } }, 5);
    match_wait(&match, 1);
    assert_true(match_shows(&match, "kitchen/cleaner-front"));
    match_free(&match);
}

TEST(the_chef_gets_angrier_until_a_full_meter_fires_you)
{
    static const char *const faces[] = { "kitchen/chef-calm", "kitchen/chef-wary",
                                         "kitchen/chef-cross", "kitchen/chef-angry",
                                         "kitchen/chef-furious" };
    struct match match = start_in(HALL, DIFFICULTY_CLASSIC);

    for (int i = 0; i < ARRAY_COUNT(faces); i++) {
        assert_near(match_status(&match).rage, i * 0.2, 1e-4);
        match_wait(&match, SECONDS(4) - 1);
        assert_true(match_shows(&match, faces[i]));
        assert_null(match_status(&match).ending);
        match_wait(&match, 1);
    }
    assert_string_equal(match_status(&match).ending, "You're fired!");
    match_wait(&match, 100);
    assert_near(match_status(&match).rage, 1, 0);
    match_free(&match);
}

TEST(a_catch_says_so_and_takes_three_seconds_off_the_meter)
{
    struct match match = start_in(HALL, DIFFICULTY_CLASSIC);

    match_wait(&match, SECONDS(10));
    float seconds_left = match_status(&match).timer;

    come_up_to(&match, 0, 0.3f);
    assert_int_equal(match_status(&match).score, 1);
    assert_near(match_status(&match).timer, seconds_left + 3, 0.02);
    assert_true(match_shows(&match, "Mouse caught!"));
    match_free(&match);
}

TEST(catching_every_mouse_brings_the_next_level)
{
    struct match match = start_in(HALL, DIFFICULTY_CLASSIC);

    come_up_to(&match, 0, 0.3f);
    match_wait(&match, SECONDS(5));
    assert_int_equal(match_status(&match).level, 1);
    come_up_to(&match, 1, 0.3f);
    match_wait(&match, CLEARED_TICKS);
    assert_int_equal(match_status(&match).level, 2);
    assert_near(match_status(&match).rage, 0, 0);
    match_free(&match);
}

TEST(every_mouse_is_faster_than_the_cleaner)
{
    for (enum difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++)
        for (enum breed breed = 0; breed < BREED_COUNT; breed++)
            assert_true(kitchen_breeds[breed].speed > kitchen_tunings[difficulty].cleaner_speed);
}

TEST(a_mouse_sits_until_you_are_inside_its_alert_radius_then_runs_straight_away)
{
    struct match match = start_in(HALL, DIFFICULTY_CLASSIC);
    struct kitchen *game = match.state;
    struct vec seat = game->mice[0].at;

    come_up_to(&match, 0, 2.61f);
    match_wait(&match, SECONDS(3));
    assert_near(vec_distance(game->mice[0].at, seat), 0, 0);
    come_up_to(&match, 0, 2.59f);
    match_wait(&match, 12);
    assert_near(game->mice[0].at.x - seat.x, kitchen_tiles(game, 6.5f * 12 / 60), 0.1);
    assert_near(game->mice[0].at.y, seat.y, 0.1);
    match_free(&match);
}

/* Measured in small steps, with none of the game's own ray casting. */
static float free_length(const struct kitchen *game, struct vec from, float angle)
{
    int length = 0;

    for (; (float)length < kitchen_tiles(game, RAY_RANGE); length++) {
        struct vec at = vec_add(from, vec_polar(angle, (float)length));

        if (!box_contains(game->room.floor, at) ||
            room_blocks(&game->room, room_cell_at(&game->room, at)))
            break;
    }
    return (float)length;
}

TEST(a_mouse_takes_the_longest_of_five_rays_which_only_walls_and_fallen_barrels_stop)
{
    struct match match = match_start(
        &game_kitchen, (struct game_setup){ .difficulty = DIFFICULTY_CLASSIC, .level = 7 });
    struct kitchen *game = match.state;
    struct mouse *mouse = &game->mice[0];
    struct rng rng = rng_seed(1);
    int taken[5] = { 0 };
    int grazes = 0;

    kitchen_tip_barrel(game, &game->barrels[0], &match.sounds);
    for (int trial = 0; trial < 1000; trial++) {
        float away = rng_between(&rng, 0, TURN);
        float longest = 0;

        mouse->at = room_nearest_space(&game->room, rng_point(&rng, game->room.floor),
                                       kitchen_tiles(game, MOUSE_RADIUS));
        game->cleaner.at = vec_sub(mouse->at, vec_polar(away, 100));
        kitchen_flee(game, mouse);

        float angle = vec_angle(vec_sub(mouse->target, mouse->at));
        float ray = remainderf(angle - away, TURN) / (TURN / 6);

        assert_near(ray, roundf(ray), 0.01);
        assert_in_range(lroundf(ray) + 2, 0, 4);
        taken[lroundf(ray) + 2]++;
        for (int i = -2; i <= 2; i++)
            longest = fmaxf(longest, free_length(game, mouse->at, away + (float)i * TURN / 6));
        grazes += free_length(game, mouse->at, angle) < longest - 2;
    }
    /* A step can jump the very tip of a corner. */
    assert_in_range(grazes, 0, 10);
    for (int i = 0; i < 5; i++)
        assert_true(taken[i] > 0);
    match_free(&match);
}

TEST(on_arrival_a_mouse_looks_again)
{
    for (int followed = 0; followed <= 1; followed++) {
        struct match match = start_in(HALL, DIFFICULTY_CLASSIC);
        struct mouse *mouse = &((struct kitchen *)match.state)->mice[0];

        come_up_to(&match, 0, 2);
        match_wait(&match, mouse->wait - 1);
        come_up_to(&match, 0, followed ? 2 : 4);
        assert_int_equal(mouse->state, followed ? MOUSE_RUNNING : MOUSE_SITTING);
        match_free(&match);
    }
}

TEST(two_mice_that_flee_the_same_way_come_to_rest_apart)
{
    struct match match = start_in(TRAP_ROW, DIFFICULTY_CLASSIC);
    struct kitchen *game = match.state;

    game->mice[0].at = game->mice[1].at = middle_of(game, 6, 1);
    come_up_to(&match, 0, 2);
    match_wait(&match, SECONDS(2));
    assert_int_equal(game->mice[1].state, MOUSE_SITTING);
    assert_false(kitchen_is_near(game, game->mice[0].at, game->mice[1].at, 2 * MOUSE_RADIUS));
    match_free(&match);
}

TEST(the_last_level_repeats_with_less_time_and_a_star_to_show_for_it)
{
    struct match match = match_start(
        &game_kitchen, (struct game_setup){ .difficulty = DIFFICULTY_CLASSIC, .level = 7 });
    int mice = match_count(&match, "mouse");
    float seconds = match_status(&match).timer;

    assert_false(match_shows(&match, "common/star"));
    for (int i = 0; i < mice; i++)
        come_up_to(&match, i, 0);
    match_wait(&match, CLEARED_TICKS);
    assert_int_equal(match_status(&match).level, 7);
    assert_int_equal(match_count(&match, "mouse"), mice);
    assert_near(match_status(&match).timer, 0.6 * seconds, 0.02);
    assert_true(match_shows(&match, "common/star"));
    match_free(&match);
}

TEST(a_barrel_is_a_full_touch_target_in_the_smallest_kitchen)
{
    struct match match =
        match_start(&game_kitchen, (struct game_setup){ .field = { 720, 720 }, .level = 7 });
    struct kitchen *game = match.state;

    assert_int_equal(kitchen_barrel_at(game, vec_offset(game->barrels[0].stand, 110 / 1.5f / 2, 0)),
                     0);
    assert_true(kitchen_action_button(game).size.x >= TOUCH_TARGET);
    assert_true(hud_home_button(game->field).size.x >= TOUCH_TARGET);
    match_free(&match);
}

TEST(you_carry_one_trap_at_most)
{
    struct match match = start_in(TRAP_ROW, DIFFICULTY_CLASSIC);
    struct kitchen *game = match.state;

    match_repeat(&match, pointing_at(middle_of(game, 5, 1)), SECONDS(2));
    assert_int_equal(game->traps[0].state, TRAP_CARRIED);
    assert_int_equal(game->traps[1].state, TRAP_LOOSE);
    match_free(&match);
}

/* Sets a trap, leaves it a good while, and then drives the first mouse into it. */
static struct match spring_trap(void)
{
    struct match match = start_in(TRAP_ROW, DIFFICULTY_CLASSIC);
    struct kitchen *game = match.state;

    match_repeat(&match, pointing_at(middle_of(game, 7, 1)), SECONDS(3));
    press_action(&match);
    match_wait(&match, SECONDS(20));
    assert_int_equal(game->traps[0].state, TRAP_SET);
    game->mice[0].at = middle_of(game, 5, 1);
    come_up_to(&match, 0, 2.5f);
    for (int i = 0; i < SECONDS(1) && !match_heard(&match, "snap"); i++)
        match_wait(&match, 1);
    assert_true(match_heard(&match, "snap"));
    assert_true(match_shows(&match, "kitchen/trap-sprung"));
    return match;
}

TEST(a_sprung_trap_holds_its_mouse_for_you)
{
    struct match match = spring_trap();
    struct kitchen *game = match.state;

    match_repeat(&match, pointing_at(game->traps[0].at), SECONDS(2));
    assert_int_equal(match_status(&match).score, 1);
    match_free(&match);
}

TEST(after_four_seconds_the_trap_breaks_and_the_mouse_runs)
{
    struct match match = spring_trap();
    struct kitchen *game = match.state;
    struct vec held_at = game->mice[0].at;

    match_wait(&match, SECONDS(4) - 1);
    assert_near(vec_distance(game->mice[0].at, held_at), 0, 0);
    match_wait(&match, 1);
    assert_true(match_heard(&match, "crack"));
    assert_false(match_shows(&match, "kitchen/trap-sprung"));
    match_wait(&match, 20);
    assert_false(kitchen_is_near(game, game->mice[0].at, held_at, 1));
    match_free(&match);
}

TEST(outside_classic_the_cheese_in_a_trap_draws_a_mouse)
{
    for (enum difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        struct match match = start_in(TRAP_ROW, difficulty);
        struct kitchen *game = match.state;

        match_repeat(&match, pointing_at(middle_of(game, 7, 1)), SECONDS(3));
        press_action(&match);
        kitchen_place_cleaner(game, middle_of(game, 0, 1));
        game->mice[0].at = vec_offset(game->traps[0].at, kitchen_tiles(game, 1.8f), 0);
        match_wait(&match, SECONDS(2));
        assert_int_equal(game->mice[0].state,
                         difficulty == DIFFICULTY_CLASSIC ? MOUSE_SITTING : MOUSE_HELD);
        match_free(&match);
    }
}

TEST(a_tap_on_the_cleaner_or_the_button_sets_her_trap_and_leaves_her_there)
{
    for (int by_button = 0; by_button <= 1; by_button++) {
        struct match match = start_in(TRAP_ROW, DIFFICULTY_NORMAL);
        struct kitchen *game = match.state;
        struct vec spot = middle_of(game, 6, 1);
        struct vec place = by_button ? kitchen_action_button(game).centre : spot;

        tap_on(&match, spot);
        match_repeat(&match, pointing_at(spot), SECONDS(3));
        assert_int_equal(game->traps[0].state, TRAP_CARRIED);
        tap_on(&match, place);
        match_repeat(&match, pointing_at(place), SECONDS(1));
        assert_int_equal(game->traps[0].state, TRAP_SET);
        assert_near(vec_distance(game->cleaner.at, spot), 0, 0.01);
        match_free(&match);
    }
}

TEST(the_action_tips_only_a_barrel_beside_you_which_then_blocks_you_and_the_mice)
{
    struct match match = start_in(BARREL_RING, DIFFICULTY_CLASSIC);
    struct kitchen *game = match.state;
    struct box passage = kitchen_passage(game, &game->barrels[0]);
    float range = kitchen_tiles(game, RAY_RANGE);

    press_action(&match);
    assert_false(game->barrels[0].fallen);
    assert_near(room_ray(&game->room, middle_of(game, 6, 1), vec(-1, 0), range), range, 0);
    match_repeat(&match, pointing_at(middle_of(game, 4, 1)), SECONDS(2));
    press_action(&match);
    assert_true(match_heard(&match, "thud"));
    match_repeat(&match, (struct game_input){ .stick = { 1, 0 } }, SECONDS(1));
    assert_near(game->cleaner.at.x, box_left(passage) - kitchen_tiles(game, CLEANER_RADIUS), 0.01);
    assert_near(room_ray(&game->room, middle_of(game, 6, 1), vec(-1, 0), range), passage.size.x / 2,
                0.01);
    match_free(&match);
}

TEST(a_tap_on_a_far_barrel_sends_the_cleaner_to_tip_it_unless_she_is_called_away)
{
    for (int called_away = 0; called_away <= 1; called_away++) {
        struct match match = start_in(BARREL_RING, DIFFICULTY_NORMAL);
        struct kitchen *game = match.state;

        tap_on(&match, game->barrels[0].stand);
        match_repeat(&match,
                     pointing_at(called_away ? middle_of(game, 7, 1) : game->barrels[0].stand),
                     SECONDS(3));
        assert_int_equal(game->barrels[0].fallen, !called_away);
        match_free(&match);
    }
}

TEST(a_falling_barrel_knocks_everyone_out_of_its_passage)
{
    struct match match = start_in(BARREL_RING, DIFFICULTY_NORMAL);
    struct kitchen *game = match.state;
    struct box passage = kitchen_passage(game, &game->barrels[0]);

    kitchen_place_cleaner(game, vec_offset(passage.centre, -40, 0));
    game->mice[0].at = vec_offset(passage.centre, 40, 0);
    press_action(&match);
    assert_true(game->cleaner.at.x < box_left(passage));
    assert_true(game->mice[0].at.x > box_right(passage));
    assert_int_equal(game->mice[0].state, MOUSE_DAZED);
    match_free(&match);
}
