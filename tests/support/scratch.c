#include "support/scratch.h"

#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/util.h"
#include "support/test.h"

static struct scratch_path root, log_file;
static int real_stderr = -1;

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status, (void)type, (void)walk;
    return remove(path);
}

static void remove_root(void)
{
    nftw(root.text, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

struct scratch_path scratch_join(const char *folder, const char *name)
{
    struct scratch_path path;
    int length = snprintf(path.text, sizeof(path.text), "%s/%s", folder, name);

    assert_in_range(length, 0, sizeof(path.text) - 1);
    return path;
}

static struct scratch_path make_folder(const char *parent)
{
    struct scratch_path path = scratch_join(parent, "mousehole-XXXXXX");

    assert_non_null(mkdtemp(path.text));
    return path;
}

struct scratch_path scratch_folder(void)
{
    const char *parent = getenv("TMPDIR");

    if (!*root.text) {
        /* In memory, a test does not wait for the disk at each fsync. */
        root = make_folder(parent ? parent : "/dev/shm");
        atexit(remove_root);
    }
    return make_folder(root.text);
}

void scratch_write(const char *path, const void *bytes, size_t length)
{
    FILE *file = fopen(path, "w");

    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, length, file), length);
    assert_int_equal(fclose(file), 0);
}

char *scratch_read(const char *path, size_t *length)
{
    struct stat status = { 0 };
    int fd = open(path, O_RDONLY);

    assert_int_equal(fstat(fd, &status), 0);
    char *bytes = allocate(status.st_size + 1, 1);
    assert_int_equal(read(fd, bytes, status.st_size), status.st_size);
    close(fd);
    if (length)
        *length = status.st_size;
    return bytes;
}

void scratch_log_begin(void)
{
    log_file = scratch_join(scratch_folder().text, "log");

    int fd = creat(log_file.text, 0600);
    if (real_stderr < 0)
        real_stderr = dup(STDERR_FILENO);
    assert_int_equal(dup2(fd, STDERR_FILENO), STDERR_FILENO);
    close(fd);
}

char *scratch_log_end(void)
{
    dup2(real_stderr, STDERR_FILENO);
    return scratch_read(log_file.text, NULL);
}
