#include "games/list.h"
#include "games/sky/sky.h"
#include "support/probe.h"
#include "support/test.h"

/* A game in which no wave comes and the plane has no shield. */
static struct match empty_sky(enum difficulty difficulty, int follow)
{
    struct match match =
        match_start(&game_sky, (struct game_setup){ .difficulty = difficulty, .follow = follow });
    struct sky *game = match.state;

    game->next_wave = 0;
    game->plane.shielded = false;
    return match;
}

static void hold_fire(struct match *match)
{
    ((struct sky *)match->state)->plane.reload = 0;
}

/* A cat that hangs still. */
static void place_cat(struct match *match, enum cat_kind kind, struct vec at)
{
    sky_add_cat(match->state, kind, (struct course){ .x = at.x }, -80 - at.y, INT32_MAX);
}

static void place_yarn(struct match *match, struct vec at)
{
    ((struct sky *)match->state)->yarn[0] = (struct shot){ .flying = true, .at = at, .before = at };
}

static struct vec plane(const struct match *match)
{
    return match_status(match).avatar;
}

/* Waits for up to `ticks`, and says whether the sound was played. */
static bool hears(struct match *match, const char *sound, int ticks)
{
    while (ticks-- > 0) {
        match_wait(match, 1);
        if (match_heard(match, sound))
            return true;
    }
    return false;
}

static void give(struct match *match, enum gift_kind kind)
{
    sky_drop_gift(match->state, plane(match), kind);
    match_wait(match, 1);
}

static double gap_left(enum difficulty difficulty, int follow, int ticks)
{
    struct match match = empty_sky(difficulty, follow);
    struct vec goal = vec_offset(plane(&match), 400, -300);

    match_repeat(&match, pointing_at(goal), ticks);

    double left = vec_distance(plane(&match), goal) / 500;

    match_free(&match);
    return left;
}

TEST(after_30_ticks_36_2_percent_of_the_gap_is_left)
{
    assert_near(gap_left(DIFFICULTY_CLASSIC, 30, 30), 0.362, 0.0005);
}

TEST(the_follow_setting_is_n_on_every_difficulty_and_1_is_instant)
{
    for (enum difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        assert_near(gap_left(difficulty, 1, 1), 0, 0);
        assert_near(gap_left(difficulty, 5, 3), 0.512, 0.0005);
        assert_near(gap_left(difficulty, 30, 30), 0.362, 0.0005);
    }
}

TEST(keys_fly_the_plane_and_its_100_unit_span_stays_on_the_field)
{
    struct match match = empty_sky(DIFFICULTY_CLASSIC, 30);

    match_repeat(&match, (struct game_input){ .stick = { -1, -1 } }, SECONDS(3));
    assert_near(plane(&match).x, 50, 0);
    assert_near(plane(&match).y, 50, 0);
    match_free(&match);
}

TEST(three_hits_end_the_game_and_each_gives_a_moment_of_safety)
{
    struct match match = empty_sky(DIFFICULTY_CLASSIC, 30);

    hold_fire(&match);
    for (int health = 3; health > 0; health--) {
        assert_int_equal(match_status(&match).lives, health);
        assert_null(match_status(&match).ending);
        place_cat(&match, CAT_BIPLANE, plane(&match));
        if (health < 3)
            assert_false(hears(&match, "hit", SECONDS(2) - 1));
        assert_true(hears(&match, "hit", 1));
    }
    assert_string_equal(match_status(&match).ending, "Game over!");
    match_free(&match);
}

TEST(a_banner_makes_way_for_the_words_of_the_ending)
{
    struct match match = empty_sky(DIFFICULTY_NORMAL, 30);
    struct sky *game = match.state;

    game->plane.health = 1;
    sky_call_boss(game, &match.sounds);
    match_wait(&match, 10);
    assert_true(match_shows(&match, "Look out!"));
    place_yarn(&match, plane(&match));
    match_wait(&match, 1);
    assert_false(match_shows(&match, "Look out!"));
    match_free(&match);
}

static float plane_fade(const struct match *match)
{
    const struct draw_list *list = match_draw(match);

    for (const struct draw_item *item = list->items; item < list->items + list->count; item++)
        if (item->kind == DRAW_PICTURE && strstr(item->picture.name, "sky/plane"))
            return item->picture.pose.fade;
    return NAN;
}

TEST(the_plane_blinks_for_as_long_as_it_cannot_be_hurt)
{
    struct match match = empty_sky(DIFFICULTY_CLASSIC, 30);

    place_yarn(&match, plane(&match));
    for (int i = 0; i < SECONDS(2); i++) {
        match_wait(&match, 1);
        assert_true(plane_fade(&match) > 0);
    }
    match_wait(&match, 1);
    assert_true(plane_fade(&match) == 0);
    match_free(&match);
}

TEST(yarn_that_only_touches_the_plane_does_not_hurt)
{
    struct match match = empty_sky(DIFFICULTY_NORMAL, 30);

    place_yarn(&match, vec_offset(plane(&match), PLANE_RADIUS + YARN_RADIUS, 0));
    assert_false(hears(&match, "hurt", 1));
    place_yarn(&match, vec_offset(plane(&match), PLANE_RADIUS + YARN_RADIUS - 0.5f, 0));
    assert_true(hears(&match, "hurt", 1));
    match_free(&match);
}

TEST(only_in_classic_can_an_instant_plane_jump_through_a_cat)
{
    for (enum difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        struct match match = empty_sky(difficulty, 1);

        place_cat(&match, CAT_BIPLANE, vec_offset(plane(&match), 250, 0));
        match_tick(&match, pointing_at(vec_offset(plane(&match), 500, 0)));
        assert_int_equal(match_status(&match).lives, difficulty == DIFFICULTY_CLASSIC ? 3 : 2);
        match_free(&match);
    }
}

TEST(the_plane_fires_by_itself_and_a_hit_and_an_explosion_sound_different)
{
    struct match match = empty_sky(DIFFICULTY_CLASSIC, 30);

    place_cat(&match, CAT_BOMBER, vec_offset(plane(&match), 0, -200));
    assert_true(hears(&match, "hit", SECONDS(1)));
    assert_int_equal(match_status(&match).score, 0);
    assert_true(hears(&match, "explosion", SECONDS(1)));
    assert_int_equal(match_status(&match).score, 3);
    assert_int_equal(match_count(&match, "cat"), 0);
    match_free(&match);
}

TEST(bullets_come_from_a_fixed_pool_and_go_back_to_it)
{
    struct match match = empty_sky(DIFFICULTY_CLASSIC, 30);

    hold_fire(&match);
    for (int round = 0; round < 2; round++) {
        for (int i = 0; i < 200; i++)
            sky_fire_bullet(match.state, plane(&match), -TURN / 4);
        assert_int_equal(match_count(&match, "bullet"), 64);
        assert_false(hears(&match, "hit", SECONDS(1)));
        assert_int_equal(match_count(&match, "bullet"), 0);
    }
    match_free(&match);
}

TEST(classic_has_one_plain_kind_of_enemy_and_ends_for_an_instant_expert)
{
    struct match match = match_start(
        &game_sky, (struct game_setup){ .seed = 5, .difficulty = DIFFICULTY_CLASSIC, .follow = 1 });
    const struct sky *game = match.state;

    while (!match_status(&match).ending && match.ticks < SECONDS(360)) {
        match_tick(&match, match_input(&match, STRATEGY_EXPERT));
        assert_int_equal(match_count(&match, "yarn") + match_count(&match, "gift") +
                             match_count(&match, "boss"),
                         0);
        for (int i = 0; i < MAX_CATS; i++)
            assert_true(game->cats[i].kind == CAT_NONE || game->cats[i].kind == CAT_BIPLANE);
    }
    assert_non_null(match_status(&match).ending);
    match_free(&match);
}

TEST(a_cat_winds_up_before_it_throws_and_the_yarn_takes_over_a_second_to_arrive)
{
    struct match match = empty_sky(DIFFICULTY_NORMAL, 30);

    place_cat(&match, CAT_ACE, vec_offset(plane(&match), 150, -300));
    assert_false(hears(&match, "enemy-shot", SECONDS(0.6)));
    assert_true(hears(&match, "enemy-shot", 1));
    assert_false(hears(&match, "hurt", SECONDS(1)));
    assert_true(hears(&match, "hurt", SECONDS(1)));
    match_free(&match);
}

TEST(a_shield_takes_one_hit_and_a_heart_repairs_one)
{
    struct match match = empty_sky(DIFFICULTY_NORMAL, 30);

    give(&match, GIFT_SHIELD);
    place_yarn(&match, plane(&match));
    assert_true(hears(&match, "pop", 1));
    assert_int_equal(match_status(&match).lives, 3);
    place_yarn(&match, plane(&match));
    assert_true(hears(&match, "hurt", SECONDS(4)));
    assert_int_equal(match_status(&match).lives, 2);
    match_wait(&match, SECONDS(0.1));
    give(&match, GIFT_HEART);
    give(&match, GIFT_HEART);
    assert_int_equal(match_status(&match).lives, 3);
    match_free(&match);
}

TEST(guns_add_up_to_three_and_rapid_fire_never_empties_the_pool)
{
    struct match match = match_start(&game_sky, (struct game_setup){ .field = { 720, 1680 } });
    int most = 0;

    ((struct sky *)match.state)->next_wave = 0;
    for (int i = 0; i < 5; i++)
        give(&match, GIFT_GUN);
    give(&match, GIFT_RAPID);
    while (hears(&match, "shot", 16) && match.ticks < SECONDS(5))
        most = max_int(most, match_count(&match, "bullet"));
    assert_in_range(most, 30, MAX_BULLETS - 1);
    match_free(&match);
}

TEST(the_boss_throws_differently_in_each_phase_and_its_fall_starts_the_next_level)
{
    static const int volleys[BOSS_PHASES] = { 1, 4, 3 };
    struct match match = empty_sky(DIFFICULTY_NORMAL, 30);
    struct sky *game = match.state;

    hold_fire(&match);
    sky_call_boss(game, &match.sounds);
    for (int phase = 0; phase < BOSS_PHASES; phase++) {
        sky_clear_yarn(game);
        assert_true(hears(&match, "enemy-shot", SECONDS(5)));
        assert_int_equal(match_count(&match, "yarn"), volleys[phase]);
        for (int i = 0; i < game->boss.full_health / BOSS_PHASES; i++)
            sky_hit_boss(game, &match.sounds);
    }
    assert_int_equal(match_count(&match, "yarn") + match_count(&match, "boss"), 0);
    assert_int_equal(match_status(&match).score, 30);
    assert_true(hears(&match, "level-up", SECONDS(3)));
    assert_int_equal(match_status(&match).level, 2);
    assert_int_equal(match_count(&match, "gift"), 1);
    match_free(&match);
}

TEST(the_expert_beats_the_first_boss_on_every_shape_of_field)
{
    for (int i = 0; i < ARRAY_COUNT(FIELDS); i++) {
        struct match match = match_start(
            &game_sky, (struct game_setup){ i, FIELDS[i], .difficulty = DIFFICULTY_NORMAL });

        assert_true(match_play(&match, STRATEGY_EXPERT, SECONDS(90)).level >= 2);
        match_free(&match);
    }
}
