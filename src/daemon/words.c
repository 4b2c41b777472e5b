#include "daemon/words.h"

#include <math.h>
#include <stdlib.h>

#include "settings/words.h"

bool word_choice(const char *word, const char *what, const char *const *names, int *index,
                 struct error *err)
{
    int found = words_find(names, word);

    if (found < 0)
        return error_set(err, "unknown %s '%.40s'; expected %s", what, word,
                         words_alternatives(names).text);
    *index = found;
    return true;
}

bool word_number(const char *word, const char *what, double least, double most, double *number,
                 struct error *err)
{
    char *end;

    *number = strtod(word, &end);
    if (end != word && !*end && *number >= least && *number <= most)
        return true;
    return error_set(err, "%s is '%.40s'; expected a number from %.10g to %.10g", what, word, least,
                     most);
}

bool word_integer(const char *word, const char *what, int least, int most, int *number,
                  struct error *err)
{
    double value;

    if (!word_number(word, what, least, most, &value, err) || value != floor(value))
        return error_set(err, "%s is '%.40s'; expected a whole number from %d to %d", what, word,
                         least, most);
    *number = (int)value;
    return true;
}
