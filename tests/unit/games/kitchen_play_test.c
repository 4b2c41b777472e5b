/* What holds over many seeded games in the seven kitchens, on every shape of field. */
#include "games/hud.h"
#include "games/kitchen/draw.h"
#include "games/list.h"
#include "support/match.h"
#include "support/test.h"

static const struct vec fields[] = { { 1280, 720 }, { 720, 1280 }, { 720, 720 },
                                     { 900, 720 },  { 1680, 720 }, { 720, 1680 } };

/* The seed also picks the field. */
static struct match start(int level, enum difficulty difficulty, int seed)
{
    return match_start(&game_kitchen, (struct game_setup){
                                          .seed = seed,
                                          .field = fields[seed % ARRAY_COUNT(fields)],
                                          .difficulty = difficulty,
                                          .level = level,
                                      });
}

static void assert_on_the_floor(const struct kitchen *game, struct vec at, float tiles)
{
    const struct room *room = &game->room;
    float radius = kitchen_tiles(game, tiles) - 0.1f;

    assert_true(box_contains(box_grow(room->floor, -radius), at));
    for (int i = 0; i < 9; i++) {
        struct cell cell = cell_offset(room_cell_at(room, at), i % 3 - 1, i / 3 - 1);

        assert_false(room_blocks(room, cell) &&
                     circle_overlaps_box(at, radius, room_cell_box(room, cell)));
    }
}

static bool clears_level(struct match *match, enum strategy strategy)
{
    const struct kitchen *game = match->state;

    while (!game->cleared_wait && !game->fired)
        match_tick(match, match_input(match, strategy));
    return !game->fired;
}

TEST(nobody_leaves_the_walls_or_enters_a_counter)
{
    for (int seed = 0; seed < 168; seed++) {
        struct match match = start(1 + seed % 7, seed / 42, seed);
        const struct kitchen *game = match.state;
        struct rng rng = rng_seed(seed);

        while (match.ticks < SECONDS(25)) {
            struct game_input input = match_input(&match, STRATEGY_EXPERT);

            input.action |= rng_chance(&rng, 0.02f);
            match_tick(&match, input);
            assert_on_the_floor(game, game->cleaner.at, CLEANER_RADIUS);
            for (int i = 0; i < game->mouse_count; i++)
                if (game->mice[i].state != MOUSE_CAUGHT &&
                    !vec_is_zero(vec_sub(game->mice[i].at, game->mice[i].before)))
                    assert_on_the_floor(game, game->mice[i].at, MOUSE_RADIUS);
        }
        match_free(&match);
    }
}

/* With the cleaner standing just short of it, a mouse must be a body's width away in a second. */
static void assert_breaks_out(struct match *match, struct vec corner, struct vec cleaner)
{
    struct kitchen *game = match->state;
    struct mouse *mouse = &game->mice[0];

    *mouse = (struct mouse){ .breed = BREED_COMMON, .at = corner };
    game->cleaner.at = cleaner;
    for (int i = 0; i < SECONDS(1) && kitchen_is_near(game, mouse->at, corner, 2 * MOUSE_RADIUS);
         i++) {
        match->sounds.count = 0;
        kitchen_move_mice(game, &match->sounds);
    }
    assert_false(kitchen_is_near(game, mouse->at, corner, 2 * MOUSE_RADIUS));
}

static int try_corners_of(struct match *match, struct cell cell)
{
    struct kitchen *game = match->state;
    const struct room *room = &game->room;
    struct box inside = box_grow(room_cell_box(room, cell), -kitchen_tiles(game, MOUSE_RADIUS));
    int tried = 0;

    for (int i = 0; i < 4; i++) {
        int across = i & 1 ? 1 : -1;
        int down = i & 2 ? 1 : -1;
        struct vec corner = vec_offset(inside.centre, (float)across * inside.size.x / 2,
                                       (float)down * inside.size.y / 2);

        if (!room_blocks(room, cell_offset(cell, across, 0)) ||
            !room_blocks(room, cell_offset(cell, 0, down)))
            continue;
        for (int step = 0; step < 36; step++) {
            struct vec cleaner =
                vec_add(corner, vec_polar((float)step * TURN / 36, kitchen_tiles(game, 1.5f)));

            if (room_is_clear(room, corner, cleaner, 0)) {
                assert_breaks_out(match, corner, cleaner);
                tried++;
            }
        }
    }
    return tried;
}

TEST(no_mouse_sticks_in_any_corner)
{
    int tried = 0;

    for (int seed = 0; seed < 84; seed++) {
        struct match match = start(1 + seed % 7, DIFFICULTY_CLASSIC, seed);
        struct kitchen *game = match.state;

        for (int i = 0; seed >= 42 && i < game->barrel_count; i++)
            kitchen_tip_barrel(game, &game->barrels[i], &match.sounds);
        game->mouse_count = 1;
        for (int i = 0; i < plan_size(&game->room.plan); i++)
            if (!game->room.blocked[i])
                tried += try_corners_of(&match, plan_cell(&game->room.plan, i));
        match_free(&match);
    }
    assert_true(tried > 5000);
}

static struct match start_with_barrels_down(int level, int seed, unsigned which)
{
    struct match match = start(level, DIFFICULTY_NORMAL, seed);
    struct kitchen *game = match.state;

    for (int i = 0; i < game->barrel_count; i++)
        if (which >> i & 1)
            kitchen_tip_barrel(game, &game->barrels[i], &match.sounds);
    return match;
}

TEST(whichever_barrels_are_down_a_level_can_be_finished_and_can_be_lost)
{
    for (int level = 5; level <= 7; level++) {
        for (unsigned which = 0; which < 16; which++) {
            struct match won = start_with_barrels_down(level, (int)which, which);
            struct match lost = start_with_barrels_down(level, (int)which, which);

            /* The question is whether it can be done at all, and not how well the bot does it. */
            ((struct kitchen *)won.state)->patience *= 3;
            assert_in_range(((struct kitchen *)won.state)->barrel_count, 1, 4);
            assert_true(clears_level(&won, STRATEGY_EXPERT));
            assert_false(clears_level(&lost, STRATEGY_STAND));
            match_free(&won);
            match_free(&lost);
        }
    }
}

TEST(a_pointer_leads_the_cleaner_round_the_counters_to_anywhere)
{
    for (int seed = 0; seed < 42; seed++) {
        struct match match = start_with_barrels_down(1 + seed % 7, seed, seed);
        struct kitchen *game = match.state;
        struct rng rng = rng_seed(seed);

        for (int trip = 0; trip < 12; trip++) {
            struct game_input input = { .pointing = true,
                                        .pointer = rng_point(&rng, box_of(game->field)) };
            struct vec goal =
                room_nearest_space(&game->room, input.pointer, kitchen_tiles(game, CLEANER_RADIUS));

            if (box_contains(kitchen_action_button(game), input.pointer))
                continue;
            for (int i = 0; i < SECONDS(20) && vec_distance(game->cleaner.at, goal) > 1; i++)
                kitchen_move_cleaner(game, &input);
            assert_near(vec_distance(game->cleaner.at, goal), 0, 1);
        }
        match_free(&match);
    }
}

TEST(the_first_mouse_is_caught_by_dawdling_after_it)
{
    for (int seed = 0; seed < 96; seed++) {
        struct match match = start(1, seed % DIFFICULTY_COUNT, seed / DIFFICULTY_COUNT);
        const struct kitchen *game = match.state;
        struct game_input input = { .pointing = true };

        /* The finger moves only once a second, to where the sleepy mouse is just then. */
        while (match.ticks < SECONDS(10) && game->score == 0) {
            for (int i = game->mouse_count - 1; i >= 0 && match.ticks % SECONDS(1) == 0; i--)
                if (game->mice[i].breed == BREED_SLEEPY)
                    input.pointer = game->mice[i].at;
            match_tick(&match, input);
        }
        assert_int_equal(game->score, 1);
        match_free(&match);
    }
}

TEST(the_expert_clears_each_level)
{
    for (int level = 1; level <= 7; level++) {
        int cleared = 0;

        for (int seed = 0; seed < 18; seed++) {
            struct match match = start(level, DIFFICULTY_NORMAL, seed);

            cleared += clears_level(&match, STRATEGY_EXPERT);
            match_free(&match);
        }
        assert_in_range(cleared, 17, 18);
    }
}

TEST(the_expert_usually_clears_all_seven_and_is_fired_as_the_last_repeats)
{
    int cleared = 0;

    for (int seed = 0; seed < 18; seed++) {
        struct match match = start(1, DIFFICULTY_NORMAL, seed);
        struct game_status status = match_play(&match, STRATEGY_EXPERT, SECONDS(360));

        assert_non_null(status.ending);
        cleared += status.level == 7 && ((struct kitchen *)match.state)->repeats > 0;
        match_free(&match);
    }
    assert_in_range(cleared, 14, 18);
}

/* Holds the arrow keys that come nearest to the way that the pointer would have led. */
static struct game_input by_keys(const struct kitchen *game, struct game_input pointed)
{
    struct kitchen led = *game;

    kitchen_move_cleaner(&led, &pointed);

    struct vec way = vec_scale(vec_unit(vec_sub(led.cleaner.at, game->cleaner.at)), 1.3f);

    return (struct game_input){ .stick = { roundf(way.x), roundf(way.y) },
                                .action = pointed.action };
}

TEST(keys_alone_clear_each_level)
{
    for (int level = 1; level <= 7; level++) {
        int cleared = 0;

        for (int seed = 0; seed < 12; seed++) {
            struct match match = start(level, DIFFICULTY_NORMAL, seed);
            const struct kitchen *game = match.state;

            while (!game->cleared_wait && !game->fired)
                match_tick(&match, by_keys(game, match_input(&match, STRATEGY_EXPERT)));
            cleared += !game->fired;
            match_free(&match);
        }
        assert_in_range(cleared, 9, 12);
    }
}

TEST(no_floor_hides_under_the_counters_or_the_middle_of_a_button)
{
    for (int seed = 0; seed < 42; seed++) {
        struct match match = start(1 + seed % 7, DIFFICULTY_NORMAL, seed);
        const struct kitchen *game = match.state;
        const struct room *room = &game->room;

        assert_true(box_top(room->floor) >= hud_height(game->field));
        assert_true(room_blocks(room, room_cell_at(room, hud_home_button(game->field).centre)));
        assert_true(room_blocks(room, room_cell_at(room, kitchen_action_button(game).centre)));
        match_free(&match);
    }
}
