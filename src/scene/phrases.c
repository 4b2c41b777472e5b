#include "scene/phrases.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct line_break {
    const char *mark, *unbroken, *broken;
} line_breaks[] = {
    { " ", " ", "\n" },
    { "\u00ad", "", "-\n" },
    { "\u200b", "", "\n" },
};

static const char *translate(const struct phrasebook *book, const char *source, int number)
{
    int count = number < 100 ? max_int(number, 0) : 100 + number % 100;

    for (; book; book = book->beneath) {
        for (const struct phrase *p = book->phrases; p < book->phrases + book->count; p++) {
            if (strcmp(p->source, source) != 0)
                continue;

            const char *form = p->forms[book->plural.forms[count]];

            return form ? form : p->forms[0];
        }
    }
    return source;
}

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static const struct line_break *line_break_at(const char *text)
{
    for (size_t i = 0; i < ARRAY_LEN(line_breaks); i++)
        if (starts_with(text, line_breaks[i].mark))
            return &line_breaks[i];
    return NULL;
}

static struct phrase_text write_out(const char *words, int number, const char *break_at)
{
    struct phrase_text out = { "" };

    for (size_t used = 0; *words && used + 1 < sizeof(out.text); used += strlen(out.text + used)) {
        const struct line_break *gap = line_break_at(words);

        if (gap) {
            copy_text(out.text + used, sizeof(out.text) - used,
                      words == break_at ? gap->broken : gap->unbroken);
            words += strlen(gap->mark);
        } else if (starts_with(words, "{n}")) {
            snprintf(out.text + used, sizeof(out.text) - used, "%d", number);
            words += strlen("{n}");
        } else {
            out.text[used] = *words++;
        }
    }
    return out;
}

struct phrase_text phrase_on_one_line(const struct phrasebook *book, const char *source, int number)
{
    return write_out(translate(book, source, number), number, NULL);
}

struct phrase_text phrase_on_two_lines(const struct phrasebook *book, const char *source)
{
    const char *words = translate(book, source, 1);
    const char *middle = words + strlen(words) / 2;
    const char *best = NULL;

    for (const char *at = words; *at; at++)
        if (line_break_at(at) && (!best || labs(at - middle) < labs(best - middle)))
            best = at;
    return write_out(words, 1, strchr(words, '\n') ? NULL : best);
}
