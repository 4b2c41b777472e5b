#include <fcntl.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/rng.h"
#include "fixture.h"

TEST(damage_to_any_page_brings_back_the_backup_and_keeps_the_evidence)
{
    int64_t pages = query(used_folder().text, "PRAGMA page_count");

    for (int64_t page = 1; page <= pages; page++) {
        struct scratch_path folder = used_folder();

        spoil_page(folder.text, "mousehole.db", page);
        char *before = scratch_read(database_in(folder.text).text, NULL);
        struct store *store = open_store(folder.text);
        assert_contains(store_trouble(store), "the latest backup took its place");
        assert_rows(all_time(store), "10");
        store_close(store);

        char *aside = scratch_read(scratch_join(folder.text, "mousehole.db.corrupt-1").text, NULL);
        assert_memory_equal(aside, before, pages * PAGE);
        assert_true(exists(folder.text, "mousehole.db.corrupt-1-wal"));
        free(before);
        free(aside);
    }
}

TEST(a_database_that_is_emptied_twice_is_restored_twice)
{
    struct scratch_path folder = used_folder();

    for (int i = 0; i < 2; i++) {
        scratch_write(database_in(folder.text).text, "", 0);
        struct store *store = open_store(folder.text);
        add(store, 20 + i);
        assert_rows(all_time(store), i ? "21 20 10" : "20 10");
        store_close(store);
    }
    assert_true(exists(folder.text, "mousehole.db.corrupt-2"));
}

TEST(with_the_backup_damaged_too_both_are_set_aside)
{
    struct scratch_path folder = used_folder();

    spoil_page(folder.text, "mousehole.db", 1);
    spoil_page(folder.text, "backup.db", 4);
    struct store *store = open_store(folder.text);
    assert_contains(store_trouble(store), "a new one was started");
    assert_true(exists(folder.text, "backup.db.corrupt-1"));
    add(store, 20);
    store = reopen(store, folder.text);
    assert_rows(all_time(store), "20");
    assert_null(store_trouble(store));
    store_close(store);
}

TEST(a_restore_that_was_cut_short_is_completed)
{
    struct scratch_path folder = used_folder();

    rename(scratch_join(folder.text, "backup.db").text,
           scratch_join(folder.text, "restored.db").text);
    unlink(database_in(folder.text).text);
    struct store *store = open_store(folder.text);
    assert_rows(all_time(store), "10");
    store_close(store);
}

TEST(a_large_database_is_checked_during_play_and_what_was_played_survives_its_restore)
{
    struct scratch_path folder = used_folder();

    sqlite3_close(run_sql(folder.text, "CREATE TABLE bulk AS SELECT zeroblob(3000000)"));
    spoil_page(folder.text, "mousehole.db", query(folder.text, "PRAGMA page_count") - 5);

    struct store *store = open_store(folder.text);
    store_name_score(store, add(store, 20), "A");
    while (!store_trouble(store))
        await_news(store);
    assert_contains(store_trouble(store), "corrupt");
    store = reopen(store, folder.text);
    assert_rows(all_time(store), "20A 10");
    store_close(store);
}

TEST(a_large_database_is_backed_up_after_a_change)
{
    struct scratch_path folder = used_folder();

    sqlite3_close(run_sql(folder.text, "CREATE TABLE bulk AS SELECT zeroblob(3000000)"));
    unlink(scratch_join(folder.text, "backup.db").text);

    struct store *store = open_store(folder.text);
    add(store, 20);
    while (!exists(folder.text, "backup.db"))
        await_news(store);
    store_close(store);

    spoil_page(folder.text, "mousehole.db", 1);
    store = open_store(folder.text);
    assert_rows(all_time(store), "20 10");
    store_close(store);
}

TEST(damage_during_play_loses_and_repeats_nothing_of_this_run)
{
    struct scratch_path folder = used_folder();
    struct store *store = open_store(folder.text);

    /* The first is in the backup, and the second only in the damaged file. */
    for (int value = 20; value <= 30; value += 10) {
        add(store, value);
        store_settle(store);
    }
    sqlite3_close(run_sql(folder.text, "PRAGMA wal_checkpoint(TRUNCATE)"));
    spoil_page(folder.text, "mousehole.db", 1);
    add(store, 40);
    store_settle(store);
    assert_contains(store_trouble(store), "corrupt");
    assert_rows(all_time(store), "40 30 20 10");
    store_close(store);
}

static void assert_left_untouched(const char *folder, const char *trouble)
{
    size_t length, length_after;
    char *before = scratch_read(database_in(folder).text, &length);
    struct store *store = open_store(folder);

    add(store, 20);
    store_settle(store);
    assert_contains(store_trouble(store), trouble);
    assert_rows(all_time(store), "20");
    store_close(store);

    char *after = scratch_read(database_in(folder).text, &length_after);
    assert_int_equal(length_after, length);
    assert_memory_equal(after, before, length);
    free(before);
    free(after);
}

TEST(a_database_from_a_newer_release_or_another_program_is_left_untouched)
{
    struct scratch_path newer = used_folder(), foreign = scratch_folder();

    sqlite3_close(run_sql(newer.text, "PRAGMA user_version = 999"));
    assert_left_untouched(newer.text, "newer release");
    sqlite3_close(run_sql(foreign.text, "CREATE TABLE recipes (name)"));
    assert_left_untouched(foreign.text, "another program");
}

TEST(a_database_of_every_version_opens_with_its_contents)
{
    int64_t latest = query(used_folder().text, "PRAGMA user_version");

    assert_true(latest >= 1);
    for (int version = 1; version <= latest; version++) {
        struct scratch_path folder = folder_of_version(version);
        struct calibration calibration;
        struct store *store = open_store(folder.text);
        add(store, 50);
        store_settle(store);
        assert_null(store_trouble(store));
        assert_rows(all_time(store), "120ADA 75 50");
        assert_true(store_read_calibration(store, "panel", &calibration));
        assert_near(calibration.matrix[0], -1, 0);
        assert_banned(store, "BUM ");
        assert_int_equal(credits(store), 2);
        assert_int_equal(read_books(store, NULL).period.of[FIGURE_SLOT1_COINS], 3);
        assert_value(store, SHELF_MENU, "sound.volume", "40");
        store_close(store);
        assert_int_equal(query(folder.text, "PRAGMA user_version"), latest);
    }
}

TEST(a_second_kiosk_on_the_folder_is_refused)
{
    struct scratch_path folder = scratch_folder();
    struct store *first = open_store(folder.text);
    struct error err;

    assert_null(store_open(folder.text, &err));
    assert_contains(err.message, "another kiosk");
    assert_contains(err.message, folder.text);
    store_close(reopen(first, folder.text));
}

static int writes_until_kill;

/* Dies halfway through a write, as a machine does. */
static ssize_t fatal_write(int fd, const void *bytes, size_t count, off64_t offset)
{
    bool last = --writes_until_kill == 0;
    ssize_t written = pwrite64(fd, bytes, last ? count / 2 : count, offset);

    if (last)
        kill(getpid(), SIGKILL);
    return written;
}

/* Scores count up from `value`, each with its money, and are reported once they have settled. */
static void play_until_killed(const char *folder, int value, int report_fd)
{
    sqlite3_vfs *vfs = sqlite3_vfs_find(NULL);
    struct error err;

    vfs->xSetSystemCall(vfs, "pwrite64", (sqlite3_syscall_ptr)fatal_write);
    struct store *store = store_open(folder, &err);
    for (int last = value + 1000; store && value < last; value++) {
        char text[16];

        snprintf(text, sizeof(text), "%d", value);
        store_name_score(store, add(store, value), "A");
        insert_coins(store, 2, NOON + value * HOUR);
        pay_for_play(store, "chase", NOON);
        store_set_value(store, SHELF_STATE, "last", text);
        store_settle(store);
        if (store_trouble(store) || write(report_fd, &value, sizeof(value)) < 0)
            break;
    }
    _exit(1);
}

static int last_settled_before_kill(const char *folder, int stored)
{
    int reports[2], status, settled = stored;

    assert_int_equal(pipe(reports), 0);
    pid_t child = fork();
    if (child == 0)
        play_until_killed(folder, stored + 1, reports[1]);
    close(reports[1]);
    while (read(reports[0], &settled, sizeof(settled)) > 0)
        continue;
    close(reports[0]);
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    return settled;
}

struct tally {
    int64_t coins, plays, value;
};

static struct tally read_tally(struct store *store)
{
    struct value last = { .text = "0" };

    store_read_value(store, SHELF_STATE, "last", &last);
    return (struct tally){ lifetime(store, FIGURE_SLOT1_COINS), lifetime(store, FIGURE_PLAYS),
                           strtol(last.text, NULL, 10) };
}

/* `rounds` of play had settled. Of the next, each write is there wholly or not at all. */
static struct tally check_tally(struct store *store, struct tally before, int rounds, int settled)
{
    struct tally after = read_tally(store);

    assert_in_range(after.coins - before.coins, 2 * rounds, 2 * rounds + 2);
    assert_in_range(after.plays - before.plays, rounds, rounds + 1);
    assert_in_range(after.value, rounds ? settled : before.value, settled + 1);
    assert_int_equal(credits(store), after.coins - after.plays);
    return after;
}

/* MOUSEHOLE_KILLS asks for more rounds. */
TEST(a_kill_loses_nothing_that_had_settled_and_counts_nothing_twice)
{
    const char *asked = getenv("MOUSEHOLE_KILLS");
    long rounds = asked ? strtol(asked, NULL, 10) : 30;
    struct scratch_path folder;
    struct rng rng = rng_seed(3);
    struct tally tally;
    int stored = 0;

    for (int round = 0; round < rounds; round++) {
        /* A new folder and an early kill catch the migration. */
        if (round % 5 == 0) {
            folder = scratch_folder();
            tally = (struct tally){ 0 };
            stored = 0;
        }
        writes_until_kill = 1 + rng_below(&rng, round % 5 ? 250 : 80);
        int settled = last_settled_before_kill(folder.text, stored);

        struct store *store = open_store(folder.text);
        struct score_table table = all_time(store);
        assert_null(store_trouble(store));
        tally = check_tally(store, tally, settled - stored, settled);
        store_close(store);
        assert_int_equal(query(folder.text, "SELECT sum(amount) FROM hours"),
                         2 * (tally.coins + tally.plays));
        if (settled > stored)
            assert_string_equal(table.rows[table.rows[0].value - settled].name, "A");
        stored = table.count ? table.rows[0].value : 0;
        assert_in_range(stored, settled, settled + 1);
        assert_int_equal(query(folder.text, "SELECT count(*) FROM scores"), stored);
    }
}
