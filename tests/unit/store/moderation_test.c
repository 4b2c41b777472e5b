#include "fixture.h"

static int64_t add_named(struct store *store, int value, const char *name)
{
    int64_t id = add(store, value);

    store_name_score(store, id, name);
    return id;
}

TEST(a_hidden_score_leaves_at_once_and_the_next_best_takes_its_row)
{
    struct scratch_path folder = scratch_folder();
    struct store *store = open_store(folder.text);

    for (int value = 1; value <= 10; value++)
        add(store, value);
    int64_t rude = add_named(store, 50, "BUM");
    assert_true(store_hide_score(store, rude));
    assert_int_equal(all_time(store).rows[0].value, 10);
    assert_false(store_hide_score(store, rude));
    assert_banned(store, "BUM ");

    store = reopen(store, folder.text);
    assert_rows(all_time(store), "10 9 8 7 6 5 4 3 2 1");
    assert_rows(read_table(store, PERIOD_TODAY, NOON), "10 9 8 7 6 5 4 3 2 1");
    assert_banned(store, "BUM ");
    assert_true(store_undo_moderation(store));
    assert_banned(store, "");
    store_settle(store);
    assert_rows(all_time(store), "50BUM 10 9 8 7 6 5 4 3 2");
    assert_false(store_undo_moderation(store));
    store_close(store);
}

TEST(a_name_stays_banned_while_any_of_its_scores_is_hidden)
{
    struct store *store = open_store(NULL);

    store_hide_score(store, add_named(store, 1, "BUM"));
    store_hide_score(store, add(store, 2));
    store_hide_score(store, add_named(store, 3, "BUM"));
    for (int step = 0; step < 3; step++) {
        assert_banned(store, "BUM ");
        store_settle(store);
        assert_banned(store, "BUM ");
        store_undo_moderation(store);
    }
    assert_banned(store, "");
    store_close(store);
}

TEST(undoing_resets_keeps_what_was_played_since)
{
    const struct board sky = { "sky", "hard" };
    struct store *store = open_store(NULL);
    struct score_table table;

    store_add_score(store, sky, &(struct score){ .value = 7, .at = NOON });
    add(store, 20);
    store_reset_scores(store, "chase");
    assert_rows(all_time(store), "");
    store_settle(store);
    store_read_table(store, sky, PERIOD_ALL_TIME, NOON, &table);
    assert_rows(table, "7");
    add(store, 10);
    store_reset_scores(store, NULL);
    add(store, 30);
    store_settle(store);
    store_read_table(store, sky, PERIOD_ALL_TIME, NOON, &table);
    assert_rows(table, "");
    assert_rows(all_time(store), "30");

    store_undo_moderation(store);
    store_settle(store);
    assert_rows(all_time(store), "30 10");
    store_read_table(store, sky, PERIOD_ALL_TIME, NOON, &table);
    assert_rows(table, "7");
    store_undo_moderation(store);
    store_settle(store);
    assert_rows(all_time(store), "30 20 10");
    assert_false(store_can_undo(store));
    store_close(store);
}
