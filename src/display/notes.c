#include "display/notes.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/log.h"

void notes_add(struct notes *notes, const char *format, ...)
{
    size_t used = strlen(notes->text);
    struct error line;
    va_list args;

    va_start(args, format);
    vsnprintf(line.message, sizeof(line.message), format, args);
    va_end(args);

    size_t room = sizeof(notes->text) - used;

    if ((size_t)snprintf(notes->text + used, room, "%s%s", used ? "\n" : "", line.message) >= room)
        notes->text[used] = '\0';
}

void notes_log(const struct notes *notes)
{
    for (const char *line = notes->text; *line;) {
        int length = (int)strcspn(line, "\n");

        log_info("display: %.*s", length, line);
        line += length + (line[length] == '\n');
    }
}
