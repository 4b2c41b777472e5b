/* What the doctor's checks share. */
#pragma once

#include <jansson.h>

#include "daemon/doctor/check_config.h"

struct exam {
    const struct options *options;
    struct assets assets;
    struct settings settings; /* the defaults, when the files have a fault */
    json_t *status;           /* the running kiosk's, or NULL */
    int problems;
};

/* A finding is one line. `advise` says what to do about the one before it. */
__attribute__((format(printf, 1, 2))) void found_good(const char *format, ...);
__attribute__((format(printf, 1, 2))) void found_note(const char *format, ...);
__attribute__((format(printf, 2, 3))) void found_problem(struct exam *exam, const char *format,
                                                         ...);
__attribute__((format(printf, 1, 2))) void advise(const char *format, ...);

/*
 * Reports a device that the kiosk could not open: the service when root asks,
 * or else one started by this user. `group` is the one that udev gives it.
 */
bool check_device_access(struct exam *exam, const char *path, const char *group);

/* In this order: the first two fill in `status` and `settings`. */
void examine_service(struct exam *exam);
void examine_settings(struct exam *exam);
void examine_screens(struct exam *exam);
void examine_controls(struct exam *exam);
void examine_sound(struct exam *exam);
void examine_fonts(struct exam *exam);
void examine_storage(struct exam *exam);
