/* What a search for a screen passed over and why, one a line, for `status` and the log. */
#pragma once

#include "display/display.h"

struct notes {
    char text[sizeof((struct display_info){ 0 }.notes)];
};

/* A line that does not fit is left out whole. */
__attribute__((format(printf, 2, 3))) void notes_add(struct notes *notes, const char *format, ...);
void notes_log(const struct notes *notes);
