#include "store/archive.h"

#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/backup_file.h"
#include "store/schema.h"
#include "store/topic.h"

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
    return memcmp(start, magic, sizeof(magic)) == 0 ||
           error_set(err, "it is not a Mousehole backup; expected a file that `backup` wrote");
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
