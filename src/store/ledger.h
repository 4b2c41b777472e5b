/*
 * Carries the books over when another file takes the database's place. Each
 * stored figure only ever grows, so of two copies the greater is the later.
 * Each call runs in a transaction on `to`, and returns an SQLite result code.
 */
#pragma once

#include "store/cache.h"

/* From a sound database. Its till replaces that of `to`. */
int ledger_carry(sqlite3 *from, sqlite3 *to);

/* From memory. That has the till and the totals, but not the hours. */
int ledger_impose(const struct cached_books *books, sqlite3 *to);

/*
 * Takes whatever can be read from a damaged file, and fails only for a fault of
 * `to`. Unless `till_known`, credits that may have been spent since are
 * withheld: `withheld` is how many.
 */
int ledger_salvage(const char *path, sqlite3 *to, bool till_known, int64_t *withheld);
