#include "daemon/doctor/exam.h"

#include <grp.h>
#include <stdarg.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

__attribute__((format(printf, 2, 0))) static void print_line(const char *label, const char *format,
                                                             va_list args)
{
    printf("  %-8s ", label);
    vprintf(format, args);
    putchar('\n');
}

#define PRINT_LINE(label, format)                                                                  \
    do {                                                                                           \
        va_list args;                                                                              \
        va_start(args, format);                                                                    \
        print_line(label, format, args);                                                           \
        va_end(args);                                                                              \
    } while (0)

void found_good(const char *format, ...)
{
    PRINT_LINE("ok", format);
}

void found_note(const char *format, ...)
{
    PRINT_LINE("note", format);
}

void found_problem(struct exam *exam, const char *format, ...)
{
    exam->problems++;
    PRINT_LINE("PROBLEM", format);
}

void advise(const char *format, ...)
{
    PRINT_LINE("     ->", format);
}

static bool service_may_open(const struct stat *node, const char *group_name)
{
    const struct group *group = getgrnam(group_name);
    mode_t needed = group && group->gr_gid == node->st_gid ? S_IRGRP | S_IWGRP : S_IROTH | S_IWOTH;

    return (node->st_mode & needed) == needed;
}

bool check_device_access(struct exam *exam, const char *path, const char *group)
{
    struct stat node;

    if (stat(path, &node) != 0) {
        found_problem(exam, "Cannot find %s: %m.", path);
        advise("sudo udevadm trigger    (a container needs the device passed in)");
    } else if (!service_may_open(&node, group)) {
        found_problem(exam, "%s is closed to the group %s, so the kiosk cannot open it.", path,
                      group);
        advise("sudo udevadm trigger    (if that fails, a rule in /etc/udev/rules.d changes it)");
    } else if (access(path, R_OK | W_OK) != 0) {
        found_problem(exam, "This user may not open %s.", path);
        advise("sudo adduser $USER %s    (then log in again)", group);
    } else {
        return true;
    }
    return false;
}
