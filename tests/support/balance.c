#include "support/balance.h"

#include <stdlib.h>

static int compare_floats(const void *a, const void *b)
{
    float x = *(const float *)a;
    float y = *(const float *)b;

    return (x > y) - (x < y);
}

static struct spread spread_of(float *values, int count)
{
    qsort(values, count, sizeof(*values), compare_floats);
    return (struct spread){ values[0], values[count / 10], values[count / 2],
                            values[count * 9 / 10], values[count - 1] };
}

struct outcome balance_measure(const struct game *game, struct game_setup setup,
                               enum strategy strategy, int plays)
{
    float *seconds = allocate(plays, sizeof(float));
    float *scores = allocate(plays, sizeof(float));

    for (int play = 0; play < plays; play++, setup.seed++) {
        struct match match = match_start(game, setup);

        scores[play] = (float)match_play(&match, strategy, SECONDS(600)).score;
        seconds[play] = (float)match.ticks / TICKS_PER_SECOND;
        match_free(&match);
    }
    struct outcome outcome = { spread_of(seconds, plays), spread_of(scores, plays) };

    free(seconds);
    free(scores);
    return outcome;
}

bool balance_check(const struct outcome outcomes[STRATEGY_COUNT], struct error *err)
{
    const struct outcome *novice = &outcomes[STRATEGY_NOVICE];
    const struct outcome *expert = &outcomes[STRATEGY_EXPERT];

    if (novice->seconds.median < 45 || novice->seconds.median > 120)
        return error_set(err, "the novice's median is %.0f s", novice->seconds.median);
    if (expert->score.median < 2 * novice->score.median)
        return error_set(err, "the expert scores %.0f to the novice's %.0f", expert->score.median,
                         novice->score.median);
    for (enum strategy s = 0; s < STRATEGY_COUNT; s++) {
        const struct outcome *outcome = &outcomes[s];

        if (outcome->seconds.least <= 10 || outcome->seconds.most > 360)
            return error_set(err, "%s lasts from %.0f to %.0f s", strategy_names[s],
                             outcome->seconds.least, outcome->seconds.most);
        if (s >= STRATEGY_STAND && outcome->score.median >= novice->score.median)
            return error_set(err, "%s scores %.0f to the novice's %.0f", strategy_names[s],
                             outcome->score.median, novice->score.median);
    }
    return true;
}
