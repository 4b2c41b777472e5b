/* Reading an operator's files, and keeping count of those that will not do. */
#pragma once

#include "base/error.h"

struct faults {
    int count;
    struct error first;
};

/* Logs the fault, and counts it. */
__attribute__((format(printf, 2, 3))) void faults_add(struct faults *faults, const char *format,
                                                      ...);

/*
 * A file of UTF-8, with every line ending as \n and no byte-order mark, for the
 * caller to free. The error names the file.
 */
char *read_text_file(const char *path, int max_bytes, struct error *err);
