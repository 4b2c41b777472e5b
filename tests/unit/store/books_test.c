#include "fixture.h"
#include "store/history.h"

TEST(bookings_add_up_by_game_day_and_hour_in_memory_and_on_disk)
{
    struct scratch_path folder = scratch_folder();

    set_zone("UTC0");
    struct store *store = open_store(folder.text);
    insert_coins(store, 9, NOON);
    pay_for_play(store, "chase", NOON - CHART_DAYS * DAY);
    pay_for_play(store, "chase", NOON - (CHART_DAYS - 1) * DAY);
    pay_for_play(store, "chase", NOON - 3 * HOUR);
    pay_for_play(store, "sky", NOON);
    assert_int_equal(credits(store), 5);
    for (int run = 0; run < 2; run++) {
        struct books_summary all = read_books(store, NULL), chase = read_books(store, "chase");

        assert_int_equal(all.lifetime.of[FIGURE_PLAYS], 4);
        assert_int_equal(all.today.of[FIGURE_SLOT1_COINS], 9);
        assert_int_equal(all.plays_by_day[0], 1);
        assert_int_equal(all.plays_by_day[CHART_DAYS - 1], 2);
        assert_int_equal(all.plays_by_hour[9], 1);
        assert_int_equal(all.plays_by_hour[12], 2);
        assert_int_equal(chase.lifetime.of[FIGURE_PLAYS], 3);
        assert_int_equal(chase.lifetime.of[FIGURE_SLOT1_COINS], 0);
        assert_int_equal(credits(store), 5);
        store = reopen(store, folder.text);
    }
    store_close(store);
}

TEST(neither_a_new_period_nor_a_negative_figure_lowers_lifetime_totals)
{
    struct scratch_path folder = scratch_folder();
    struct store *store = open_store(folder.text);

    insert_coins(store, 5, NOON);
    store_new_period(store, NOON);
    insert_coins(store, 2, NOON);
    store_book(store, &(struct booking){ .at = NOON, .figures.of[FIGURE_SLOT1_COINS] = -3 });
    store = reopen(store, folder.text);

    struct books_summary books = read_books(store, NULL);
    assert_int_equal(books.lifetime.of[FIGURE_SLOT1_COINS], 7);
    assert_int_equal(books.period.of[FIGURE_SLOT1_COINS], 2);
    assert_int_equal(books.period_start, NOON);
    assert_int_equal(credits(store), 7);
    store_close(store);
}

static void list_hour(const struct booked_hour *hour, void *text)
{
    sprintf((char *)text + strlen(text), "%d/%d:%d ", hour->day, hour->hour,
            (int)hour->figures.of[FIGURE_PLAYS]);
}

TEST(hours_are_local_and_one_that_happens_twice_holds_both)
{
    const int64_t midnight = 1761429600; /* 2025-10-26 00:00 in Berlin */
    char text[256] = "";
    struct error err;

    set_zone("CET-1CEST,M3.5.0,M10.5.0/3");
    struct store *store = open_store(NULL);
    pay_for_play(store, "sky", midnight - DAY - 1);
    for (int hour = -1; hour < 4; hour++)
        pay_for_play(store, "sky", midnight + hour * HOUR);
    assert_true(store_flush(store));
    assert_true(store_read_hours(store, midnight, 2, list_hour, text, &err));
    assert_string_equal(text, "20251025/23:1 20251026/0:1 20251026/1:1 20251026/2:2 ");
    store_close(store);
    set_zone("UTC0");
}

TEST(a_coin_that_cannot_be_saved_is_tried_but_not_saved_and_counts_once_later)
{
    struct scratch_path folder = scratch_folder();
    struct store *store = open_store(folder.text);
    sqlite3 *other = run_sql(folder.text, "BEGIN EXCLUSIVE");

    insert_coins(store, 1, NOON);
    assert_false(store_flush(store));
    assert_int_equal(store_last_tried(store), store_last_write(store));
    assert_int_equal(credits(store), 1);
    sqlite3_close(other);
    store_retry(store);
    assert_true(store_flush(store));
    store = reopen(store, folder.text);
    assert_int_equal(credits(store), 1);
    store_close(store);
}

/* The backup has 5 coins and 5 credits. The database has 8 coins and 2 credits. */
static struct scratch_path folder_with_stale_backup(void)
{
    struct scratch_path folder = scratch_folder();
    struct scratch_path backup = scratch_join(folder.text, "backup.db");
    struct store *store = open_store(folder.text);
    size_t length;

    insert_coins(store, 5, NOON);
    store = reopen(store, folder.text);
    char *stale = scratch_read(backup.text, &length);
    insert_coins(store, 3, NOON + HOUR);
    for (int i = 0; i < 6; i++)
        pay_for_play(store, "chase", NOON + HOUR);
    store_close(store);
    scratch_write(backup.text, stale, length);
    free(stale);
    return folder;
}

TEST(damage_to_any_page_but_the_schemas_loses_no_money)
{
    int64_t pages = query(folder_with_stale_backup().text, "PRAGMA page_count");

    for (int64_t page = 2; page <= pages; page++) {
        struct scratch_path folder = folder_with_stale_backup();

        spoil_page(folder.text, "mousehole.db", page);
        struct store *store = open_store(folder.text);
        assert_contains(store_trouble(store), "corrupt");
        assert_int_equal(lifetime(store, FIGURE_SLOT1_COINS), 8);
        assert_int_equal(lifetime(store, FIGURE_PLAYS), 6);
        assert_int_equal(credits(store), 2);
        store_close(store);
    }
}

TEST(when_nothing_can_be_read_the_backups_credits_are_withheld)
{
    struct scratch_path folder = folder_with_stale_backup();

    spoil_page(folder.text, "mousehole.db", 1);
    struct store *store = open_store(folder.text);
    assert_contains(store_trouble(store), "credits (5) are withheld");
    assert_int_equal(lifetime(store, FIGURE_SLOT1_COINS), 5);
    assert_int_equal(credits(store), 0);
    store_close(store);
}

TEST(with_no_backup_the_books_are_still_salvaged)
{
    struct scratch_path folder = folder_with_stale_backup();

    unlink(scratch_join(folder.text, "backup.db").text);
    spoil_page(folder.text, "mousehole.db", 2);
    struct store *store = open_store(folder.text);
    assert_contains(store_trouble(store), "a new one was started");
    assert_int_equal(lifetime(store, FIGURE_SLOT1_COINS), 8);
    assert_int_equal(credits(store), 2);
    store_close(store);
}

TEST(damage_during_play_leaves_the_till_and_the_totals_exact)
{
    for (int page = 1; page <= 2; page++) {
        struct scratch_path folder = folder_with_stale_backup();
        struct scratch_path backup = scratch_join(folder.text, "backup.db");
        size_t length;
        char *stale = scratch_read(backup.text, &length);
        struct store *store = open_store(folder.text);

        insert_coins(store, 10, NOON + HOUR);
        store_settle(store);
        scratch_write(backup.text, stale, length);
        free(stale);
        sqlite3_close(run_sql(folder.text, "PRAGMA wal_checkpoint(TRUNCATE)"));
        spoil_page(folder.text, "mousehole.db", page);
        pay_for_play(store, "chase", NOON + HOUR);
        add(store, 1);
        store_settle(store);
        assert_contains(store_trouble(store), "corrupt");
        assert_int_equal(lifetime(store, FIGURE_SLOT1_COINS), 18);
        assert_int_equal(lifetime(store, FIGURE_PLAYS), 7);
        assert_int_equal(credits(store), 11);
        store_close(store);
    }
}
