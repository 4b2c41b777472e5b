/* The words of a command line or a command. Each error names the word, and what would do. */
#pragma once

#include "base/error.h"

/* Finds a word, in any letter case, among names that end with NULL. */
bool word_choice(const char *word, const char *what, const char *const *names, int *index,
                 struct error *err);
bool word_number(const char *word, const char *what, double least, double most, double *number,
                 struct error *err);
bool word_integer(const char *word, const char *what, int least, int most, int *number,
                  struct error *err);
