#include "daemon/slow_scores.h"

#include "daemon/records.h"

/* These names are stored, so they never change. */
static struct board slow_board(int game, enum difficulty difficulty)
{
    static const char *const names[DIFFICULTY_COUNT] = {
        [DIFFICULTY_EASY] = "easy-slow",
        [DIFFICULTY_NORMAL] = "normal-slow",
        [DIFFICULTY_HARD] = "hard-slow",
        [DIFFICULTY_CLASSIC] = "classic-slow",
    };

    return (struct board){ game_ids[game], names[difficulty] };
}

void slow_scores_add(struct daemon *daemon, const struct request *request)
{
    struct score score = request->score;

    score.at = daemon_wall_time(daemon);
    daemon->storing_id =
        store_add_score(daemon->store, slow_board(request->game, request->difficulty), &score);
    records_catch_up(daemon);
}

void slow_scores_read(struct daemon *daemon, int game, enum difficulty difficulty,
                      enum period period, struct score_table *table)
{
    records_read_table(daemon, slow_board(game, difficulty), period, table);
}

void slow_scores_report(struct daemon *daemon)
{
    int game = kiosk_slow_game(daemon->kiosk);

    if (game < 0 || unsaved_has_records(&daemon->unsaved))
        return;
    for (enum period period = 0; period < PERIOD_COUNT; period++)
        slow_scores_read(daemon, game, kiosk_difficulty(daemon->kiosk), period,
                         &kiosk_reports(daemon->kiosk)->slow_tables[period]);
}
