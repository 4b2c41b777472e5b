/* The state folder and its database. */
#include <errno.h>
#include <glob.h>
#include <stdlib.h>
#include <sys/statvfs.h>

#include "daemon/doctor/exam.h"
#include "daemon/paths.h"
#include "store/folder.h"
#include "store/values.h"

enum { LEAST_FREE_MIB = 10 };

static void check_disk(struct exam *exam, const char *folder, const struct statvfs *disk)
{
    unsigned long long free_mib = (unsigned long long)disk->f_bavail * disk->f_frsize >> 20;

    if (disk->f_flag & ST_RDONLY) {
        found_problem(exam, "%s is on a read-only disk, so nothing is saved.", folder);
        advise("sudo dmesg --level=err    (a failing disk turns read-only by itself)");
    } else if (free_mib < LEAST_FREE_MIB) {
        found_problem(exam, "The disk of %s has only %llu MiB free.", folder, free_mib);
        advise("sudo journalctl --vacuum-size=20M; sudo apt clean");
    } else {
        found_good("%s has %llu MiB free.", folder, free_mib);
    }
}

static void check_database(struct exam *exam, const char *folder)
{
    struct values *values = allocate(1, sizeof(*values));
    char pattern[PATH_MAX + NAME_MAX];
    glob_t aside = { 0 };
    struct error err;

    if (!store_peek_shelf(folder, SHELF_STATE, values, &err)) {
        found_problem(exam, "The scores and books: %s.", err.message);
        advise("sudo systemctl restart mousehole    (it sets a damaged file aside, and uses the "
               "latest backup)");
    }
    free(values);

    snprintf(pattern, sizeof(pattern), "%s/" DATABASE_FILE ".corrupt-*[0-9]", folder);
    glob(pattern, 0, NULL, &aside);
    for (size_t i = 0; i < aside.gl_pathc; i++)
        found_note("%s was damaged and set aside. If there are many, replace the disk.",
                   aside.gl_pathv[i]);
    globfree(&aside);
}

void examine_storage(struct exam *exam)
{
    struct path usual = paths_checked_state_dir();
    const char *folder = exam->options->state_dir ? exam->options->state_dir : usual.text;
    struct statvfs disk;

    if (statvfs(folder, &disk) == 0) {
        check_disk(exam, folder, &disk);
        check_database(exam, folder);
    } else if (errno == ENOENT) {
        found_note("%s is not there yet. The kiosk makes it when it first starts.", folder);
    } else {
        found_problem(exam, "Cannot reach %s: %m.", folder);
    }
}
