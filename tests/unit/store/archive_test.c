#include "fixture.h"
#include "store/archive.h"
#include "store/backup_file.h"

/* The backup is a new folder's mousehole.db, so that the fixture's tools can spoil it. */
static struct scratch_path back_up(struct store *store)
{
    struct scratch_path folder = scratch_folder();
    struct error err;

    assert_true(store_flush(store));
    int fd = store_export(store, &err);
    assert_true(backup_file_save(fd, database_in(folder.text).text, &err));
    close(fd);
    return folder;
}

static bool restore(struct store *store, struct scratch_path backup, struct error *err)
{
    struct file_path former;
    int fd = backup_file_open(database_in(backup.text).text, err);
    bool done = store_import(store, fd, &former, err);

    close(fd);
    return done;
}

TEST(a_restore_brings_back_what_the_operator_chose_and_leaves_the_money)
{
    struct scratch_path folder = used_folder();
    struct store *store = open_store(folder.text);
    struct calibration calibration = CALIBRATION_NONE;
    struct error err;

    int64_t rude = add(store, 99);
    store_name_score(store, rude, "BUM");
    store_hide_score(store, rude);
    store_set_calibration(store, "panel", &calibration);
    store_set_value(store, SHELF_MENU, "volume", "old");
    store_set_value(store, SHELF_LAST_GOOD, "price", "old");
    insert_coins(store, 3, NOON);
    struct scratch_path backup = back_up(store);

    store_undo_moderation(store);
    store_forget_calibrations(store);
    store_set_value(store, SHELF_MENU, "volume", "new");
    store_set_value(store, SHELF_LAST_GOOD, "price", "new");
    pay_for_play(store, "chase", NOON);
    pay_for_play(store, "chase", NOON);
    store_new_period(store, NOON);
    assert_true(restore(store, backup, &err));
    add(store, 20);
    for (int run = 0; run < 2; run++) {
        assert_rows(all_time(store), "20 10");
        assert_banned(store, "BUM ");
        assert_true(store_read_calibration(store, "panel", &calibration));
        assert_value(store, SHELF_MENU, "volume", "old");
        assert_value(store, SHELF_LAST_GOOD, "price", "new");
        assert_int_equal(credits(store), 1);
        assert_int_equal(lifetime(store, FIGURE_SLOT1_COINS), 3);
        assert_int_equal(lifetime(store, FIGURE_PLAYS), 2);
        assert_int_equal(read_books(store, NULL).period.of[FIGURE_PLAYS], 0);
        assert_null(store_trouble(store));
        store = reopen(store, folder.text);
    }
    assert_true(exists(folder.text, "mousehole.db.replaced-1"));
    store_close(store);
}

TEST(a_new_cabinet_gets_the_books_once_beside_its_own_but_no_credits)
{
    struct store *old = open_store(scratch_folder().text), *new = open_store(scratch_folder().text);
    struct error err;

    insert_coins(old, 30, NOON);
    insert_coins(new, 2, NOON + DAY);
    struct scratch_path backup = back_up(old);
    for (int time = 0; time < 2; time++) {
        assert_true(restore(new, backup, &err));
        assert_int_equal(lifetime(new, FIGURE_SLOT1_COINS), 32);
        assert_int_equal(credits(new), 2);
    }
    store_close(old);
    store_close(new);
}

static void assert_refused(struct store *store, struct scratch_path backup, const char *cause)
{
    struct error err;

    assert_false(restore(store, backup, &err));
    assert_contains(err.message, cause);
}

TEST(a_file_that_is_foreign_newer_or_damaged_is_refused)
{
    static const char *const changes[][2] = {
        { "PRAGMA user_version = 999", "newer release" },
        { "PRAGMA application_id = 7", "another program" },
        { "DROP TABLE shelves", "damaged" },
        { "CREATE TRIGGER t AFTER UPDATE ON till BEGIN DELETE FROM totals; END", "as Mousehole" },
    };
    struct scratch_path folder = used_folder(), backup;
    struct store *store = open_store(folder.text);

    for (size_t i = 0; i < ARRAY_LEN(changes); i++) {
        backup = back_up(store);
        sqlite3_close(run_sql(backup.text, changes[i][0]));
        assert_refused(store, backup, changes[i][1]);
    }
    int64_t pages = query(back_up(store).text, "PRAGMA page_count");
    for (int64_t page = 2; page <= pages; page++) {
        backup = back_up(store);
        spoil_page(backup.text, "mousehole.db", page);
        assert_refused(store, backup, "damaged");
    }
    backup = back_up(store);
    assert_int_equal(truncate(database_in(backup.text).text, (pages - 1) * PAGE), 0);
    assert_refused(store, backup, "incomplete");
    backup = scratch_folder();
    sqlite3_close(run_sql(backup.text, "VACUUM"));
    assert_refused(store, backup, "Mousehole");

    assert_rows(all_time(store), "10");
    assert_null(store_trouble(store));
    assert_false(exists(folder.text, "mousehole.db.replaced-1"));
    assert_false(exists(folder.text, "incoming.partial"));
    store_close(store);
}

TEST(a_restore_is_refused_while_the_database_cannot_be_written)
{
    struct scratch_path folder = used_folder();
    struct store *store = open_store(folder.text);
    struct scratch_path backup = back_up(store);
    sqlite3 *other = run_sql(folder.text, "BEGIN EXCLUSIVE");

    add(store, 20);
    assert_refused(store, backup, "locked");
    sqlite3_close(other);
    store = reopen(store, folder.text);
    assert_rows(all_time(store), "20 10");
    store_close(store);
}

TEST(a_restore_that_a_power_cut_interrupts_is_completed_or_forgotten)
{
    static const char *const stages[][2] = { { "incoming.partial", "20 10" },
                                             { "imported.db", "10" } };

    for (size_t i = 0; i < ARRAY_LEN(stages); i++) {
        struct scratch_path folder = used_folder();
        struct store *store = open_store(folder.text);

        rename(database_in(back_up(store).text).text, scratch_join(folder.text, stages[i][0]).text);
        add(store, 20);
        store = reopen(store, folder.text);
        assert_rows(all_time(store), stages[i][1]);
        assert_false(exists(folder.text, stages[i][0]));
        store_close(store);
    }
}

TEST(a_backup_of_every_version_can_be_restored)
{
    struct scratch_path folder = used_folder();
    int64_t latest = query(folder.text, "PRAGMA user_version");
    struct store *store = open_store(folder.text);
    struct error err;

    for (int version = 1; version <= latest; version++) {
        assert_true(restore(store, folder_of_version(version), &err));
        assert_rows(all_time(store), "120ADA 75");
        assert_int_equal(lifetime(store, FIGURE_SLOT1_COINS), 7);
    }
    store_close(store);
}
