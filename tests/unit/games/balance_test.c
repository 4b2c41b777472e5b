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
