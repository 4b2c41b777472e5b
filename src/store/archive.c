#include "store/archive.h"

#include <ctype.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/backup_file.h"
#include "store/calendar.h"
#include "store/schema.h"
#include "store/topic.h"

#define NOT_OURS "it is not a Mousehole backup; expected a file that `backup` wrote"

struct gathering {
    struct booked_hour hour;
    bool begun;
    hour_reader *read;
    void *context;
};

/* A row is one figure; those of one hour and game come together. */
static int gather(sqlite3_stmt *row, void *context)
{
    struct gathering *gathering = context;
    struct booked_hour *hour = &gathering->hour;
    struct booked_hour next = {
        .day = sqlite3_column_int(row, 0),
        .hour = sqlite3_column_int(row, 1),
        .figures = figure_of_row(row, 3, 4),
    };

    copy_text(next.game, sizeof(next.game), sql_text(row, 2));
    for (char *c = next.game; *c; c++)
        if (!isalnum((unsigned char)*c))
            *c = '_';
    if (gathering->begun && next.day == hour->day && next.hour == hour->hour &&
        strcmp(next.game, hour->game) == 0) {
        figures_add(&hour->figures, &next.figures);
        return SQLITE_OK;
    }
    if (gathering->begun)
        gathering->read(hour, gathering->context);
    *hour = next;
    gathering->begun = true;
    return SQLITE_OK;
}

bool store_read_hours(struct store *store, int64_t now, int days, hour_reader *read, void *context,
                      struct error *err)
{
    struct gathering gathering = { .read = read, .context = context };
    int last = days == ALL_DAYS ? INT_MAX : local_hour(now).day;
    int first = days == ALL_DAYS ? 0 : days_before(last, days - 1);
    struct visit *visit = store_begin_visit(store, err);
    sqlite3 *db;

    if (!visit)
        return false;

    int result = sql_open_reader(visit->path.text, &db);

    if (result == SQLITE_OK)
        result = sql_each(db, "SELECT * FROM hours WHERE day BETWEEN ? AND ? ORDER BY 1, 2, 3",
                          SQL_VALUES(SQL_INT(first), SQL_INT(last)), gather, &gathering);
    if (gathering.begun)
        read(&gathering.hour, context);

    bool done = sql_outcome(db, result, err) == OUTCOME_DONE;
    sqlite3_close(db);
    store_end_visit(store);
    return done || error_prefix(err, "cannot read the database");
}

static struct visit *visit_folder(struct store *store, struct error *err)
{
    struct visit *visit = store_begin_visit(store, err);

    if (!visit || visit->folder)
        return visit;
    store_end_visit(store);
    error_set(err, "nothing is kept without --state-dir");
    return NULL;
}

int store_export(struct store *store, struct error *err)
{
    struct visit *visit = visit_folder(store, err);
    int fd = -1;

    if (!visit)
        return -1;
    if (backup_copy(visit->folder, DATABASE_FILE, OUTGOING_FILE, &visit->cancel, err) !=
        OUTCOME_DONE)
        error_prefix(err, "cannot make a copy in %s", visit->folder->path);
    else if ((fd = openat(visit->folder->fd, OUTGOING_FILE, O_RDONLY | O_CLOEXEC)) < 0)
        error_set(err, "cannot open the copy: %m");
    folder_discard(visit->folder, OUTGOING_FILE);
    store_end_visit(store);
    return fd;
}

/* The quick refusals, before anything is copied. */
static bool looks_like_backup(int fd, int64_t *size, struct error *err)
{
    static const char magic[] = "SQLite format 3";
    char start[sizeof(magic)] = "";
    struct stat status;

    if (fstat(fd, &status) != 0 || !S_ISREG(status.st_mode))
        return error_set(err, "it is not an ordinary file");
    *size = status.st_size;
    if (*size > MAX_BACKUP_BYTES)
        return error_set(err, "it is too large; the limit is %d GiB",
                         (int)(MAX_BACKUP_BYTES >> 30));
    if (pread(fd, start, sizeof(start), 0) < 0)
        return error_set(err, "cannot read it: %m");
    return memcmp(start, magic, sizeof(magic)) == 0 || error_set(err, NOT_OURS);
}

/* Only our own copy is examined, since the operator's could change meanwhile. */
static bool receive(struct visit *visit, int from, int64_t size, struct error *err)
{
    int to = openat(visit->folder->fd, INCOMING_FILE, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                    S_IRUSR | S_IWUSR);
    bool copied = to >= 0 && copy_bytes(from, to, size) && fsync(to) == 0;

    if (!copied)
        error_set(err, "cannot copy it into %s: %m", visit->folder->path);
    if (to >= 0)
        close(to);
    return copied;
}

static bool examine(struct visit *visit, struct error *err)
{
    sqlite3 *db;
    int result = sqlite3_open(folder_path(visit->folder, INCOMING_FILE).text, &db);
    enum outcome outcome = sql_outcome(db, result, err);

    sqlite3_db_config(db, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
    if (outcome == OUTCOME_DONE)
        outcome = schema_verify(db, err);
    if (outcome == OUTCOME_DONE)
        outcome = sql_outcome(db, backup_verify(db, &visit->cancel), err);
    sqlite3_close(db);
    if (outcome == OUTCOME_DAMAGED)
        error_set(err, "it is damaged or incomplete");
    return outcome == OUTCOME_DONE;
}

bool store_import(struct store *store, int fd, struct file_path *former, struct error *err)
{
    int64_t size = 0;
    struct visit *visit = looks_like_backup(fd, &size, err) ? visit_folder(store, err) : NULL;

    if (!visit)
        return false;
    folder_discard(visit->folder, INCOMING_FILE);

    bool done = receive(visit, fd, size, err) && examine(visit, err) &&
                store_adopt_incoming(store, former, err);

    folder_discard(visit->folder, INCOMING_FILE);
    store_end_visit(store);
    return done;
}
