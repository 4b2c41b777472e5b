/* The count of an operator's files that will not do. */
#pragma once

#include "base/error.h"

struct faults {
    int count;
    struct error first;
};

/* Logs the fault, and counts it. */
__attribute__((format(printf, 2, 3))) void faults_add(struct faults *faults, const char *format,
                                                      ...);
/* The same for a whole file, which `err` names. */
void faults_add_unused(struct faults *faults, const struct error *err);
