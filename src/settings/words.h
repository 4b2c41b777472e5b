/* The small jobs on text that reading settings needs. */
#pragma once

#include "settings/table.h"

/* Adds to the end, cutting short what does not fit. */
__attribute__((format(printf, 2, 3))) void words_add(struct setting_text *to, const char *format,
                                                     ...);
/* Adds an item to a list with commas. */
void words_add_item(struct setting_text *list, const char *item);
/* "a, b or c", from an array that ends with NULL. */
struct setting_text words_alternatives(const char *const *words);

/* In quotes for a message: shortened, and with any byte that is not plain ASCII as \xNN. */
struct setting_text words_quote(const char *text);

/* With each run of digits that could be a PIN starred out, for a line that was not understood. */
struct setting_text words_mask_digits(const char *text);

/* Without the spaces around it. */
struct setting_text words_trim(const char *text);

/* The same, and without a pair of quotes around it. */
struct setting_text words_unquote(const char *value);

/* Replaces the no-break spaces that come with text pasted from a web page. */
void words_plain_spaces(char *text);

/* Against an extended regular expression, in any letter case. */
bool words_match(const char *pattern, const char *text);

/* Takes the next item off a list with commas or spaces. False at its end. */
bool words_next(const char **list, struct setting_text *item);

/* The index in an array that ends with NULL, in any letter case, or -1. */
int words_find(const char *const *words, const char *word);

/* How many slips of the finger turn one word into the other, in any letter case. */
int words_distance(const char *a, const char *b);
