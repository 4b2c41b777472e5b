#include "store/folder.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/util.h"

/* The database comes last: a journal that was left behind would be applied to its successor. */
static const char *const suffixes[] = { "-wal", "-shm", "-journal", "" };

void folder_init(struct folder *folder, const char *path)
{
    /* SQLite would take a relative name that begins with "file:" for a URI. */
    snprintf(folder->path, sizeof(folder->path), "%s%s", strncmp(path, "file:", 5) ? "" : "./",
             path);
    folder->fd = -1;
}

static bool make_folders(const char *path)
{
    char parent[PATH_MAX];

    for (const char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        snprintf(parent, sizeof(parent), "%.*s", (int)(slash - path), path);
        if (mkdir(parent, 0755) != 0 && errno != EEXIST)
            return false;
    }
    return mkdir(path, 0700) == 0 || errno == EEXIST;
}

enum claim folder_claim(struct folder *folder, struct error *err)
{
    if (folder->fd >= 0)
        return CLAIM_HELD;
    if (make_folders(folder->path))
        folder->fd = open(folder->path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    /* A lock on the folder itself needs no writing, and dies with the process. */
    if (folder->fd >= 0 && flock(folder->fd, LOCK_EX | LOCK_NB) == 0)
        return CLAIM_HELD;

    bool taken = errno == EWOULDBLOCK;
    error_set(err, "%s", taken ? "another kiosk is using the folder" : strerror(errno));
    folder_release(folder);
    return taken ? CLAIM_TAKEN : CLAIM_FAILED;
}

void folder_release(struct folder *folder)
{
    if (folder->fd >= 0)
        close(folder->fd);
    folder->fd = -1;
}

static struct file_path suffixed(const struct folder *folder, const char *name, const char *suffix)
{
    struct file_path path;

    snprintf(path.text, sizeof(path.text), "%s/%s%s", folder->path, name, suffix);
    return path;
}

struct file_path folder_path(const struct folder *folder, const char *name)
{
    return suffixed(folder, name, "");
}

struct file_path folder_private_path(const struct folder *folder, const char *name)
{
    struct file_path path = folder_path(folder, name);
    int fd = open(path.text, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);

    if (fd >= 0)
        close(fd);
    return path;
}

int64_t folder_file_size(const struct folder *folder, const char *name)
{
    struct stat status;

    return fstatat(folder->fd, name, &status, 0) == 0 ? status.st_size : -1;
}

bool folder_publish(const struct folder *folder, const char *from, const char *to,
                    struct error *err)
{
    int fd = openat(folder->fd, from, O_RDONLY | O_CLOEXEC);
    bool done = fd >= 0 && fsync(fd) == 0 && renameat(folder->fd, from, folder->fd, to) == 0 &&
                fsync(folder->fd) == 0;

    if (!done)
        error_set(err, "cannot write %s: %s", to, strerror(errno));
    if (fd >= 0)
        close(fd);
    return done;
}

bool folder_set_aside(const struct folder *folder, const char *name, const char *fate,
                      struct file_path *aside, struct error *err)
{
    char new_name[NAME_MAX];
    int number = 0;

    /* Numbered, since the clock may give the same date on every boot. */
    do
        snprintf(new_name, sizeof(new_name), "%s.%s-%d", name, fate, ++number);
    while (folder_file_size(folder, new_name) >= 0);

    for (size_t i = 0; i < ARRAY_LEN(suffixes); i++) {
        struct file_path from = suffixed(folder, name, suffixes[i]);

        if (rename(from.text, suffixed(folder, new_name, suffixes[i]).text) != 0 && errno != ENOENT)
            return error_set(err, "cannot set %s aside: %s", name, strerror(errno));
    }
    fsync(folder->fd);
    *aside = folder_path(folder, new_name);
    return true;
}

void folder_discard(const struct folder *folder, const char *name)
{
    for (size_t i = 0; i < ARRAY_LEN(suffixes); i++)
        unlink(suffixed(folder, name, suffixes[i]).text);
}
