/* One line that names a cause. The caller logs it, then retries, degrades or exits. */
#pragma once

#include <stdbool.h>

struct error {
    char message[512];
};

/* Returns false, so that a failing function can end with `return error_set(...)`. */
__attribute__((format(printf, 2, 3))) bool error_set(struct error *err, const char *format, ...);

/* Puts context in front of the message, as "context: message". Returns false. */
__attribute__((format(printf, 2, 3))) bool error_prefix(struct error *err, const char *format, ...);

/* Adds to the end of the message. Returns false. */
__attribute__((format(printf, 2, 3))) bool error_append(struct error *err, const char *format, ...);
