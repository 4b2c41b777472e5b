/* Level files, as operators write and save them. */
#include <stdio.h>

#include "games/kitchen/state.h"
#include "games/list.h"
#include "support/probe.h"
#include "support/test.h"

TEST(traps_are_in_levels_3_4_and_7_and_barrels_in_5_6_and_7_which_is_much_the_largest)
{
    for (int level = 1; level <= 7; level++) {
        struct match match = match_start(&game_kitchen, (struct game_setup){ .level = level });
        const struct kitchen_level *levels = match.levels;

        assert_int_equal(match_count(&match, "trap") > 0, level == 3 || level == 4 || level == 7);
        assert_int_equal(match_count(&match, "barrel") > 0, level >= 5);
        assert_true(level == 7 ||
                    plan_size(&levels[6].plan) > 2 * plan_size(&levels[level - 1].plan));
        match_free(&match);
    }
}

TEST(a_level_reads_the_same_however_it_was_saved)
{
    static const char *const saved[] = {
        "patience: 45\nfloor: sky\nC.#.\n..BM\nT.=.\n....\n",
        "\xef\xbb\xbfpatience: 45\r\nfloor: sky\r\nC.#.\r\n..BM\r\nT.=.\r\n....\r\n",
        "patience: 45\rfloor: sky\rC.#.\r..BM\rT.=.\r....",
        "\n\nPATIENCE : 45 \n\tFloor:SKY\t\n\n  c.#.  \n\n..bm\t\nt.=.\n....\n \n\n",
        "; é: 1\nC.#. ; a: b\n..BM\nT.=.\n....\nfloor: sky\npatience: 45 ; seconds",
    };

    for (size_t i = 0; i < ARRAY_LEN(saved); i++) {
        struct kitchen_level level;
        struct error err;

        assert_true(kitchen_parse_level(saved[i], &level, &err));
        assert_int_equal(level.patience, 45);
        assert_int_equal(level.flooring, FLOOR_SKY);
        assert_int_equal(level.plan.columns, 4);
        assert_string_equal(level.plan.marks, "C.#...BMT.=.....");
    }
}

TEST(a_bad_level_is_refused_with_its_line_and_cause)
{
    static const struct {
        const char *text, *message;
    } bad[] = {
        { "", "line 1: the file ends after 0 map rows" },
        { "C..M\n....\n....\n....", "line 1: the map needs a line such as \"patience: 45\"" },
        { "\r\n\r\npatience: 4.5",
          "line 3: patience is \"4.5\"; use whole seconds from 15 to 300" },
        { "patience:\n45", "line 1: patience is \"\"" },
        { "patience: 99999999999999999999", "line 1: patience is" },
        { "patience: 45\npatience: 50", "line 2: patience is set twice" },
        { "floor: %s", "line 1: floor is \"%s\"; use mint" },
        { "speed: 3", "line 1: no setting is called \"speed\"" },
        { "patience = 45", "line 1: square 1 is \"p\"" },
        { "C..M\n. ..", "line 2: square 2 is \" \"" },
        { "C\xe2\x80\xa6M", "line 1: square 2 is a tab or a special character" },
        { "\nC..M\n.....", "line 3: this row has 5 squares, but the first (line 2) has 4" },
        { "...........................", "line 1: this row has 27 squares; use 4 to 26" },
        { "C..M\n....\n....\n....\n....\n....\n....\n....\n....\n....\n....\n....\n....",
          "line 13: a map has at most 12 rows" },
        { "patience: 45\n...M\n....\n....\n....", "line 2: the map has no cleaner" },
        { "patience: 45\nC...\n....\n....\n....", "line 2: the map has no mice" },
        { "patience: 45\nC..M\n....\n\n..C.\n....",
          "line 5, square 3: a map has at most 1 cleaner" },
        { "patience: 45\nCMMMM\nMMMMM\nSSSSS\nQQQ..",
          "line 5, square 3: a map has at most 16 mice" },
        { "patience: 45\nC..M\n.B..\n....\n....", "line 3, square 2: a barrel needs a passage" },
        { "patience: 45\nC.#M\n...#\n....\n....",
          "line 2, square 4: the cleaner cannot get here;" },
        { "patience: 45\nC.#M\n..B.\n..#.\n..#.",
          "line 2, square 4: the cleaner cannot get here once the barrels are down" },
    };

    for (size_t i = 0; i < ARRAY_LEN(bad); i++) {
        struct kitchen_level level;
        struct error err;

        assert_false(kitchen_parse_level(bad[i].text, &level, &err));
        assert_contains(err.message, bad[i].message);
    }
}

/* As large as a map can be, and cut up into as many separate counters as chance allows. */
static void write_cluttered_level(struct rng *rng, char *text)
{
    text += sprintf(text, "patience: 15\n");
    for (int row = 0; row < MAX_ROWS; row++) {
        for (int column = 0; column < MAX_COLUMNS; column++) {
            if (row == 0)
                *text++ = "CTTTTTTMMMMMMSSSSQQQQQQ..."[column];
            else
                *text++ = column % 3 == 1 || column == MAX_COLUMNS - 1
                              ? '.'
                              : "#=#=#=#=."[rng_below(rng, 9)];
        }
        *text++ = '\n';
    }
    *text = '\0';
}

TEST(the_most_cluttered_levels_that_are_accepted_can_be_played_and_drawn)
{
    struct rng rng = rng_seed(7);
    int accepted = 0;

    for (int trial = 0; trial < 40; trial++) {
        struct vec field = trial % 2 ? vec(720, 1280) : vec(1280, 720);
        struct match match = match_start(&game_kitchen, (struct game_setup){ .field = field });
        char text[512];
        struct error err;

        write_cluttered_level(&rng, text);
        if (kitchen_parse_level(text, match.levels, &err)) {
            accepted++;
            game_kitchen.start(match.state, &match.setup);
            assert_true(match_play(&match, STRATEGY_EXPERT, SECONDS(10)).score > 0);
            assert_in_range(match_draw(&match)->count, 1, MAX_DRAW_ITEMS - 100);
        }
        match_free(&match);
    }
    assert_true(accepted >= 10);
}
