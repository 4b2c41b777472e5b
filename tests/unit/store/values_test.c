#include "fixture.h"

TEST(shelves_are_apart_and_keep_the_order_of_setting)
{
    struct scratch_path folder = scratch_folder();
    struct store *store = open_store(folder.text);
    struct values *values = allocate(1, sizeof(*values));

    store_set_value(store, SHELF_MENU, "a", "1");
    store_set_value(store, SHELF_MENU, "b", "'); DROP TABLE shelves; --");
    store_set_value(store, SHELF_MENU, "c", "");
    store_set_value(store, SHELF_MENU, "a", "2");
    store_set_value(store, SHELF_MENU, "c", NULL);
    store_set_value(store, SHELF_STATE, "a", "3");
    store_set_value(store, SHELF_LAST_GOOD, "a", "4");
    store_clear_shelf(store, SHELF_LAST_GOOD);
    for (int run = 0; run < 2; run++) {
        store_read_shelf(store, SHELF_MENU, values);
        assert_int_equal(values->count, 2);
        assert_contains(values->entries[0].text, "DROP TABLE");
        assert_string_equal(values->entries[1].text, "2");
        assert_value(store, SHELF_STATE, "a", "3");
        assert_value(store, SHELF_LAST_GOOD, "a", NULL);
        store = reopen(store, folder.text);
    }
    free(values);
    store_close(store);
}

TEST(what_changes_nothing_or_does_not_fit_is_not_written)
{
    struct scratch_path folder = scratch_folder();
    struct store *store = open_store(folder.text);
    char text[VALUE_TEXT_SIZE + 1] = "";

    for (int i = 0; i < MAX_SHELF_VALUES; i++) {
        snprintf(text, sizeof(text), "%d", i);
        store_set_value(store, SHELF_MENU, text, text);
    }
    memset(text, 'x', VALUE_TEXT_SIZE);
    store_set_value(store, SHELF_MENU, "0", text);
    store_set_value(store, SHELF_STATE, text, "0");
    store_set_value(store, SHELF_MENU, "one more", "0");
    store_set_value(store, SHELF_MENU, "1", "1");
    store_set_value(store, SHELF_STATE, "absent", NULL);
    assert_value(store, SHELF_MENU, "0", "0");
    store_close(store);
    assert_int_equal(query(folder.text, "SELECT number FROM last_write"), MAX_SHELF_VALUES);
}

TEST(a_shelf_can_be_read_from_outside_while_the_kiosk_runs)
{
    struct scratch_path folder = scratch_folder();
    struct values *values = allocate(1, sizeof(*values));
    struct error err;

    assert_true(store_peek_shelf(folder.text, SHELF_MENU, values, &err));
    assert_int_equal(values->count, 0);
    assert_false(exists(folder.text, "mousehole.db"));

    struct store *store = open_store(folder.text);
    store_set_value(store, SHELF_MENU, "a", "1");
    store_settle(store);
    assert_true(store_peek_shelf(folder.text, SHELF_MENU, values, &err));
    assert_string_equal(values->entries[0].key, "a");
    store_close(store);

    spoil_page(folder.text, "mousehole.db", 1);
    assert_false(store_peek_shelf(folder.text, SHELF_MENU, values, &err));
    assert_contains(err.message, "mousehole.db");
    free(values);
}
