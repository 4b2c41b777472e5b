#include "support/test.h"

#include "games/list.h"
#include "support/balance.h"

TEST(every_game_is_balanced_on_normal)
{
    struct game_setup setup = { .seed = 77000, .difficulty = DIFFICULTY_NORMAL };

    for (const struct game *const *game = games; *game; game++) {
        struct outcome outcomes[STRATEGY_COUNT];
        struct error err;

        for (enum strategy s = 0; s < STRATEGY_COUNT; s++)
            outcomes[s] = balance_measure(*game, setup, s, 11);
        if (!balance_check(outcomes, &err))
            fail_msg("%s: %s", (*game)->id, err.message);
    }
}

static const struct game *keyed;

/* Carries out a pointing bot's plan with the eight ways of the arrow keys. */
static void use_keys(const void *state, struct bot *bot, struct game_input *input)
{
    const float near_enough = 12;

    keyed->bot(state, bot, input);
    struct vec way = vec_sub(bot->goal, keyed->status(state).avatar);

    if (keyed->hint.sideways)
        way.y = 0;
    *input = (struct game_input){ 0 };
    if (vec_length(way) > near_enough)
        input->stick = vec_polar(roundf(vec_angle(way) * 8 / TURN) * TURN / 8, 1);
}

/* The kitchen's keys must be led round its counters, so they have a test of their own. */
TEST(keys_are_a_fair_way_to_play)
{
    const struct game *const open_fields[] = { &game_chase, &game_paddock, &game_stars, &game_sky };
    struct game_setup setup = { .difficulty = DIFFICULTY_NORMAL };

    for (size_t i = 0; i < ARRAY_LEN(open_fields); i++) {
        struct game by_keys = *open_fields[i];

        keyed = open_fields[i];
        by_keys.bot = use_keys;
        assert_true(balance_measure(&by_keys, setup, STRATEGY_NOVICE, 9).score.median >
                    0.8f * balance_measure(keyed, setup, STRATEGY_NOVICE, 9).score.median);
    }
}
