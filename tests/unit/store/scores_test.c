#include "base/rng.h"
#include "fixture.h"

TEST(a_score_shows_at_once_gets_its_name_later_and_is_kept)
{
    struct scratch_path folder = scratch_join(scratch_folder().text, "not/yet/there");
    struct store *store = open_store(folder.text);

    assert_rows(all_time(store), "");
    int64_t id = add(store, 30);
    assert_rows(all_time(store), "30");
    store_name_score(store, id, "');--%s");
    assert_rows(read_table(store, PERIOD_TODAY, NOON), "30');--%s");

    store = reopen(store, folder.text);
    assert_rows(all_time(store), "30');--%s");
    assert_int_equal(all_time(store).rows[0].id, id);
    assert_int_equal(all_time(store).rows[0].at, NOON);
    assert_int_equal(add(store, 1), id + 1);
    assert_null(store_trouble(store));
    store_close(store);
}

TEST(the_descriptor_tells_when_a_score_is_on_disk)
{
    struct scratch_path folder = scratch_folder();
    struct store *store = open_store(folder.text);
    struct pollfd ready = { .fd = store_fd(store), .events = POLLIN };

    add(store, 5);
    while (store_last_tried(store) < store_last_write(store))
        await_news(store);
    assert_int_equal(query(folder.text, "SELECT value FROM scores"), 5);
    store_settle(store);
    store_dispatch(store);
    assert_int_equal(poll(&ready, 1, 0), 0);
    store_close(store);
}

TEST(without_a_folder_scores_last_through_years_of_play)
{
    struct store *store = open_store(NULL);

    add(store, 9999);
    for (int day = 1; day <= 1000; day++)
        add_at(store, day, NOON + day * DAY);
    store_settle(store);
    assert_null(store_trouble(store));
    assert_rows(all_time(store), "9999 1000 999 998 997 996 995 994 993 992");
    assert_rows(read_table(store, PERIOD_TODAY, NOON + 1000 * DAY), "1000");
    store_close(store);
}

TEST(today_runs_from_local_midnight_even_on_a_day_of_25_hours)
{
    const int64_t midnight = 1761429600; /* 2025-10-26 00:00 in Berlin */

    set_zone("CET-1CEST,M3.5.0,M10.5.0/3");
    struct store *store = open_store(NULL);
    add_at(store, 1, midnight - 1);
    add_at(store, 2, midnight);
    add_at(store, 3, midnight + 25 * HOUR - 1);
    add_at(store, 4, midnight + 25 * HOUR);
    read_table(store, PERIOD_TODAY, midnight + HOUR);
    store_settle(store);
    assert_rows(read_table(store, PERIOD_TODAY, midnight + HOUR), "3 2");
    store_close(store);
    set_zone("UTC0");
}

TEST(today_follows_a_clock_that_jumps)
{
    struct scratch_path folder = scratch_folder();
    struct store *store = open_store(folder.text);

    add_at(store, 1, NOON - 30 * DAY);
    add_at(store, 2, NOON);
    store = reopen(store, folder.text);
    add_at(store, 3, 0);
    store_settle(store);
    assert_rows(read_table(store, PERIOD_TODAY, 0), "3");
    assert_rows(read_table(store, PERIOD_TODAY, NOON), "2");
    assert_rows(read_table(store, PERIOD_TODAY, NOON + DAY), "");

    read_table(store, PERIOD_TODAY, NOON - 30 * DAY);
    store_settle(store);
    assert_rows(read_table(store, PERIOD_TODAY, NOON - 30 * DAY), "1");
    store_close(store);
}

static int best_first(const void *left, const void *right)
{
    const struct score *a = left, *b = right;

    if (a->value != b->value)
        return b->value - a->value;
    return a->tie_break != b->tie_break ? a->tie_break - b->tie_break : (int)(a->id - b->id);
}

enum { PLAYS = 300 };

static void assert_top_of(struct store *store, struct board board, enum period period, int64_t now,
                          struct score *played, int count)
{
    struct score_table table;
    int row = 0;

    qsort(played, count, sizeof(*played), best_first);
    store_read_table(store, board, period, now, &table);
    for (int i = 0; i < count && row < TABLE_ROWS; i++)
        if (period == PERIOD_ALL_TIME || played[i].at == now)
            assert_int_equal(table.rows[row++].id, played[i].id);
    assert_int_equal(table.count, row);
}

TEST(every_table_is_the_top_of_a_plain_sort_whatever_the_thread_has_done)
{
    static const struct board boards[] = { { "a", "easy" }, { "a", "hard" }, { "b", "easy" } };
    struct score played[ARRAY_LEN(boards)][PLAYS];
    int counts[ARRAY_LEN(boards)] = { 0 };
    struct scratch_path folder = scratch_folder();
    struct store *store = open_store(folder.text);
    struct rng rng = rng_seed(2);

    for (int play = 0; play < PLAYS; play++) {
        int b = rng_below(&rng, ARRAY_COUNT(boards));
        struct score score = { .at = NOON + play / 100 * DAY };

        score.value = rng_below(&rng, 8) - 2;
        score.tie_break = rng_below(&rng, 3);
        score.id = store_add_score(store, boards[b], &score);
        played[b][counts[b]++] = score;
        if (rng_chance(&rng, 0.02f))
            store = reopen(store, folder.text);
        else if (rng_chance(&rng, 0.1f))
            store_settle(store);
        for (enum period period = 0; period < PERIOD_COUNT; period++)
            assert_top_of(store, boards[b], period, score.at, played[b], counts[b]);
    }
    store_close(store);
}

TEST(a_row_that_another_program_adds_is_not_overwritten_or_renamed)
{
    struct scratch_path folder = used_folder();
    struct store *store = open_store(folder.text);

    sqlite3_close(run_sql(folder.text, "INSERT INTO scores (board, value, tie_break, at, day) "
                                       "VALUES (1, 20, 0, 0, 19700101)"));
    store_name_score(store, add(store, 30), "NEW");
    store_settle(store);
    assert_null(store_trouble(store));
    assert_rows(all_time(store), "30NEW 20 10");
    store_close(store);
}
