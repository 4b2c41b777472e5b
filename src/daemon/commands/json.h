/* How answers are written. */
#pragma once

#include <jansson.h>

#include "base/error.h"

/* A string, even from bytes that are not UTF-8: device names and paths can be anything. */
json_t *json_text(const char *text);

/* Each is one line, with its newline, for the caller to free. */
char *line_of_json(const json_t *value);
char *line_of_failure(const struct error *err);
