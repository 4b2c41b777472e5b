/* An operator's text file, however its editor saved it. */
#pragma once

#include "base/error.h"

/*
 * A file of UTF-8, with every line ending as \n and no byte-order mark, for the
 * caller to free. The error names the file.
 */
char *read_text_file(const char *path, int max_bytes, struct error *err);
