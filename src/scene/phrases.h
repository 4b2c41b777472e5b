/* A visitor's language: what to write for each phrase that the code marks with N_(). */
#pragma once

#include "base/util.h"

enum { MAX_PLURAL_FORMS = 6, MAX_PHRASE_BYTES = 200 };

/* Which form goes with each number. Languages repeat themselves from one hundred to the next. */
struct plural_rule {
    int form_count;
    uint8_t forms[200];
};

struct phrase {
    const char *source;
    const char *forms[MAX_PLURAL_FORMS]; /* only the first, unless it has plurals */
};

struct phrasebook {
    const struct phrasebook *beneath; /* for the phrases that this one lacks, or NULL */
    struct plural_rule plural;
    bool right_to_left;
    int count;
    struct phrase *phrases;
};

struct phrase_text {
    char text[MAX_PHRASE_BYTES + 16];
};

/* With `number` in place of {n}. A phrase that no book has, or a NULL book, gives the source. */
struct phrase_text phrase_on_one_line(const struct phrasebook *book, const char *source,
                                      int number);
/* Broken at the space, soft hyphen or zero-width space that is nearest its middle. */
struct phrase_text phrase_on_two_lines(const struct phrasebook *book, const char *source);
