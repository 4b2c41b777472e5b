/* Failing disks, made by replacing the system calls of SQLite's own file layer. */
#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <time.h>
#include <unistd.h>

#include "fixture.h"
#include "store/calendar.h"
#include "store/queue.h"

static atomic_int disk_error; /* 0, ENOSPC, EROFS or EIO */
static atomic_long writes, reads_on_frame_thread;

static int failing_open(const char *path, int flags, int mode)
{
    if (disk_error == EIO || (disk_error == EROFS && (flags & O_ACCMODE) != O_RDONLY)) {
        errno = disk_error;
        return -1;
    }
    return open(path, flags, mode);
}

static ssize_t failing_write(int fd, const void *bytes, size_t count, off64_t offset)
{
    writes++;
    if (disk_error) {
        errno = disk_error;
        return -1;
    }
    return pwrite64(fd, bytes, count, offset);
}

static ssize_t counting_read(int fd, void *bytes, size_t count, off64_t offset)
{
    reads_on_frame_thread += gettid() == getpid();
    return pread64(fd, bytes, count, offset);
}

__attribute__((constructor)) static void replace_system_calls(void)
{
    sqlite3_vfs *vfs = sqlite3_vfs_find(NULL);

    vfs->xSetSystemCall(vfs, "open", (sqlite3_syscall_ptr)failing_open);
    vfs->xSetSystemCall(vfs, "pwrite64", (sqlite3_syscall_ptr)failing_write);
    vfs->xSetSystemCall(vfs, "pread64", (sqlite3_syscall_ptr)counting_read);
}

static atomic_long table_reads;

static int count_table_reads(void *context, int action, const char *table, const char *column,
                             const char *schema, const char *trigger)
{
    (void)context, (void)table, (void)schema, (void)trigger;
    /* Only the top tens and the chart are sorted or chosen by these. */
    table_reads +=
        action == SQLITE_READ && (strcmp(column, "tie_break") == 0 || strcmp(column, "hour") == 0);
    return SQLITE_OK;
}

static int watch_connection(sqlite3 *db)
{
    return sqlite3_set_authorizer(db, count_table_reads, NULL);
}

static void mend(struct store *store)
{
    disk_error = 0;
    store_retry(store);
    store_settle(store);
    assert_null(store_trouble(store));
}

TEST(a_full_disk_is_logged_once_and_loses_nothing)
{
    struct scratch_path folder = used_folder();
    struct store *store = open_store(folder.text);

    scratch_log_begin();
    disk_error = ENOSPC;
    for (int value = 21; value <= 23; value++) {
        store_name_score(store, add(store, value), "A");
        store_settle(store);
    }
    char *log = scratch_log_end();
    assert_contains(log, "the disk is full");
    assert_string_equal(strchr(log, '\n'), "\n");
    free(log);
    assert_contains(store_trouble(store), "the disk is full");
    assert_rows(all_time(store), "23A 22A 21A 10");

    mend(store);
    assert_int_equal(query(folder.text, "SELECT count(*) FROM scores"), 4);
    assert_false(exists(folder.text, "mousehole.db.corrupt-1"));
    store_close(store);
}

TEST(a_read_only_disk_still_shows_its_scores)
{
    struct scratch_path folder = used_folder();

    disk_error = EROFS;
    struct store *store = open_store(folder.text);
    assert_contains(store_trouble(store), "read-only");
    add(store, 20);
    store_settle(store);
    assert_rows(all_time(store), "20 10");

    mend(store);
    store = reopen(store, folder.text);
    assert_rows(all_time(store), "20 10");
    store_close(store);
}

TEST(a_locked_database_is_tried_again_unasked)
{
    struct scratch_path folder = used_folder();
    struct store *store = open_store(folder.text);
    sqlite3 *other = run_sql(folder.text, "BEGIN EXCLUSIVE");

    add_at(store, 20, time(NULL));
    store_settle(store);
    assert_contains(store_trouble(store), "locked");
    assert_rows(all_time(store), "20 10");

    sqlite3_close(other);
    while (store_trouble(store))
        await_news(store);
    assert_int_equal(query(folder.text, "SELECT sum(value) FROM scores"), 30);
    store_close(store);
}

TEST(scores_from_before_the_database_could_be_read_keep_their_ids_and_order)
{
    struct scratch_path folder = used_folder();

    disk_error = EIO;
    struct store *store = open_store(folder.text);
    int64_t first = add(store, 10), second = add(store, 10);
    store_name_score(store, first, "A");
    assert_rows(all_time(store), "10A 10");

    disk_error = EROFS;
    store_retry(store);
    store_settle(store);
    int64_t third = add(store, 10);
    mend(store);
    store_name_score(store, second, "B");
    store_name_score(store, third, "C");
    store_name_score(store, add(store, 10), "D");

    store = reopen(store, folder.text);
    struct score_table table = all_time(store);
    assert_rows(table, "10 10A 10B 10C 10D");
    assert_int_equal(score_table_find(&table, second), 2);
    assert_int_equal(score_table_find(&table, third), 3);
    store_close(store);
}

TEST(a_folder_that_cannot_be_made_yet_is_used_once_it_can)
{
    struct scratch_path obstacle = scratch_join(scratch_folder().text, "file");
    struct scratch_path folder = scratch_join(obstacle.text, "state");

    scratch_write(obstacle.text, "", 0);
    struct store *store = open_store(folder.text);
    assert_contains(store_trouble(store), "Not a directory");
    add(store, 20);
    unlink(obstacle.text);
    mend(store);
    assert_int_equal(query(folder.text, "SELECT value FROM scores"), 20);
    store_close(store);
}

TEST(past_the_limit_of_held_writes_the_earlier_ones_are_still_saved)
{
    struct scratch_path folder = used_folder();

    disk_error = EIO;
    struct store *store = open_store(folder.text);
    add(store, 20);
    for (int i = 0; i < QUEUE_CAPACITY; i++)
        store_forget_calibrations(store);
    assert_contains(store_trouble(store), "no room for more");
    mend(store);
    assert_rows(all_time(store), "20 10");
    store_close(store);
}

TEST(reading_writes_nothing_and_never_uses_the_disk_on_the_callers_thread)
{
    struct scratch_path folder = used_folder();

    reads_on_frame_thread = writes = 0;
    struct store *store = open_store(folder.text);
    writes = 0; /* Opening rebuilds the index of the WAL. */
    for (int day = 0; day < 5; day++) {
        read_table(store, PERIOD_TODAY, NOON + day * DAY);
        store_settle(store);
    }
    assert_int_equal(writes, 0);

    add(store, 20);
    store_settle(store);
    assert_true(writes > 0);
    assert_int_equal(reads_on_frame_thread, 0);
    store_close(store);
}

static void play_a_round(struct store *store, int value)
{
    insert_coins(store, 1, NOON);
    pay_for_play(store, "chase", NOON);
    store_name_score(store, add(store, value), "A");
    assert_true(store_flush(store));
    store_settle(store);
}

TEST(a_commit_rereads_no_table_or_chart_unless_another_program_has_written)
{
    struct scratch_path folder = used_folder();

    sqlite3_auto_extension((void (*)(void))watch_connection);
    struct store *store = open_store(folder.text);
    sqlite3_reset_auto_extension();
    play_a_round(store, 20);

    table_reads = 0;
    play_a_round(store, 30);
    assert_int_equal(table_reads, 0);
    assert_rows(all_time(store), "30A 20A 10");
    assert_int_equal(read_books(store, "chase").plays_by_hour[local_hour(NOON).hour], 2);

    sqlite3_close(run_sql(folder.text, "DELETE FROM scores WHERE value = 20"));
    play_a_round(store, 40);
    assert_true(table_reads > 0);
    assert_rows(all_time(store), "40A 30A 10");
    store_close(store);
}

TEST(a_day_of_more_writes_than_the_queue_holds_loses_none)
{
    struct store *store = open_store(NULL);

    for (int batch = 0; batch < 17; batch++) {
        for (int i = 0; i < QUEUE_CAPACITY / 16; i++)
            store_forget_calibrations(store);
        assert_true(store_flush(store));
    }
    store_close(store);
}
