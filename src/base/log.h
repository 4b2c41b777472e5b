/* One line a message on standard error, with a priority when that is the journal. */
#pragma once

#include <syslog.h>

#include "base/error.h"

__attribute__((format(printf, 2, 3))) void log_line(int priority, const char *format, ...);

#define log_error(...) log_line(LOG_ERR, __VA_ARGS__)
#define log_warning(...) log_line(LOG_WARNING, __VA_ARGS__)
#define log_info(...) log_line(LOG_INFO, __VA_ARGS__)

/*
 * Warns unless `last` already holds this message, so that a fault which is
 * retried for years fills one line. Zero `last` when the fault clears.
 */
void log_once(struct error *last, const char *message);
