/* Prints how long the bots and the lazy strategies last in each game, and what they score. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "games/list.h"
#include "support/balance.h"

struct trial {
    enum difficulty difficulty;
    struct vec field;
};

static const struct trial trials[] = {
    { DIFFICULTY_NORMAL, { 1280, 720 } },  { DIFFICULTY_NORMAL, { 720, 1280 } },
    { DIFFICULTY_EASY, { 1280, 720 } },    { DIFFICULTY_HARD, { 1280, 720 } },
    { DIFFICULTY_CLASSIC, { 1280, 720 } },
};

static void print_spread(struct spread spread)
{
    printf("  %5.0f %5.0f %6.0f %5.0f %5.0f", spread.least, spread.low, spread.median, spread.high,
           spread.most);
}

static bool run_trial(const struct game *game, struct trial trial, int plays)
{
    struct game_setup setup = { .seed = 1000,
                                .field = trial.field,
                                .difficulty = trial.difficulty };
    bool judged = trial.difficulty == DIFFICULTY_NORMAL;
    struct outcome outcomes[STRATEGY_COUNT];
    struct error err;

    for (enum strategy s = 0; s < (judged ? STRATEGY_COUNT : STRATEGY_STAND); s++) {
        outcomes[s] = balance_measure(game, setup, s, plays);
        printf("%-8s %-8s %-9s %-7s", game->id, difficulty_names[trial.difficulty],
               trial.field.x > trial.field.y ? "landscape" : "portrait", strategy_names[s]);
        print_spread(outcomes[s].seconds);
        print_spread(outcomes[s].score);
        printf("\n");
    }
    if (!judged || balance_check(outcomes, &err))
        return true;
    printf("UNBALANCED: %s\n", err.message);
    return false;
}

int main(int argc, char **argv)
{
    int plays = argc > 1 ? (int)strtol(argv[1], NULL, 10) : 0;
    bool balanced = true;

    if (plays < 1) {
        fprintf(stderr, "usage: balance PLAYS [GAME]\n");
        return 2;
    }
    printf("%37s%-33s%s\n%35s", "", "seconds", "score", "");
    for (int i = 0; i < 2; i++)
        printf("  %5s %5s %6s %5s %5s", "least", "10%", "median", "90%", "most");
    printf("\n");

    for (const struct game *const *game = games; *game; game++)
        if (argc < 3 || strcmp(argv[2], (*game)->id) == 0)
            for (size_t i = 0; i < ARRAY_LEN(trials); i++)
                balanced &= run_trial(*game, trials[i], plays);
    return balanced ? 0 : 1;
}
