#include "base/log.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void log_line(int priority, const char *format, ...)
{
    char line[1024];
    va_list args;

    va_start(args, format);
    vsnprintf(line, sizeof(line), format, args);
    va_end(args);

    /* Device names and file contents end up here, and must not forge lines. */
    for (char *c = line; *c; c++)
        if ((unsigned char)*c < ' ' || *c == '\x7f')
            *c = '?';

    if (getenv("JOURNAL_STREAM") && getenv("NOTIFY_SOCKET"))
        fprintf(stderr, "<%d>%s\n", priority, line);
    else
        fprintf(stderr, "mousehole: %s\n", line);
}

void log_once(struct error *last, const char *message)
{
    if (strncmp(last->message, message, sizeof(last->message) - 1) == 0)
        return;
    error_set(last, "%s", message);
    log_warning("%s", message);
}
