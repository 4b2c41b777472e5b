/*
 * The books written out for the operator. Days are written as they are read, so
 * the cost follows the length of the answer. These use the disk: see store/history.h.
 */
#pragma once

#include <stdio.h>

#include "store/history.h"

struct statement {
    struct store *store;
    int64_t now;
    int days; /* or ALL_DAYS */
};

/* Writes members of a JSON object, without its braces. */
bool statement_json(struct statement statement, FILE *out, struct error *err);
bool statement_csv(struct statement statement, FILE *out, struct error *err);
