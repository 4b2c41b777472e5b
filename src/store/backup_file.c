#include "store/backup_file.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

bool copy_bytes(int from, int to, int64_t size)
{
    for (off_t done = 0; done < size;) {
        ssize_t sent = sendfile(to, from, &done, (size_t)(size - done));

        if (sent == 0)
            errno = ENODATA;
        if (sent <= 0)
            return false;
    }
    return true;
}

/* In bytes, or -1 when the file has none. */
static int64_t journal_size(const char *path)
{
    char journal[PATH_MAX + sizeof("-wal")];
    struct stat status;

    snprintf(journal, sizeof(journal), "%s-wal", path);
    return stat(journal, &status) == 0 ? status.st_size : -1;
}

static void flush_folder_of(char *path)
{
    int fd = open(dirname(path), O_RDONLY | O_DIRECTORY | O_CLOEXEC);

    if (fd >= 0) {
        fsync(fd);
        close(fd);
    }
}

bool backup_file_save(int fd, const char *path, struct error *err)
{
    char partial[PATH_MAX + sizeof(".XXXXXX")];
    struct stat status;

    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode))
        return error_set(err, "%s is not an ordinary file; expected a file's name", path);
    if (journal_size(path) >= 0)
        return error_set(err, "%s is a database with a journal; choose another name", path);
    snprintf(partial, sizeof(partial), "%s.XXXXXX", path);

    int to = mkostemp(partial, O_CLOEXEC);

    if (to < 0)
        return error_set(err, "cannot write %s: %m", path);

    bool saved = fstat(fd, &status) == 0 && copy_bytes(fd, to, status.st_size) && fsync(to) == 0 &&
                 rename(partial, path) == 0;

    if (saved) {
        flush_folder_of(partial);
    } else {
        error_set(err, "cannot write %s: %m", path);
        unlink(partial);
    }
    close(to);
    return saved;
}

int backup_file_open(const char *path, struct error *err)
{
    if (journal_size(path) > 0) {
        error_set(err, "%s is not whole without its -wal file; expected a file that `backup` wrote",
                  path);
        return -1;
    }

    /* Without O_NONBLOCK, a named pipe would hang here rather than be refused. */
    int fd = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);

    if (fd < 0)
        error_set(err, "cannot open %s: %m", path);
    return fd;
}
