/* The input is a .po file, and also a Plural-Forms header. What is accepted is then written out. */
#include <stdlib.h>
#include <string.h>

#include "daemon/theme/catalogue.h"
#include "daemon/theme/plural.h"
#include "fuzz/fuzz.h"

static void check_rule(const struct plural_rule *rule)
{
    assert(rule->form_count >= 1 && rule->form_count <= MAX_PLURAL_FORMS);
    for (size_t i = 0; i < ARRAY_LEN(rule->forms); i++)
        assert(rule->forms[i] < rule->form_count);
}

static void check_phrases(const struct phrasebook *book)
{
    check_rule(&book->plural);
    for (const struct phrase *p = book->phrases; p < book->phrases + book->count; p++) {
        struct phrase_text one = phrase_on_one_line(book, p->source, INT32_MAX);
        struct phrase_text two = phrase_on_two_lines(book, p->source);

        assert(strlen(one.text) < sizeof(one.text) && strlen(two.text) < sizeof(two.text));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct error err = { "" };
    struct catalogue *catalogue = catalogue_read(fuzz_file(data, size), NULL, &err);
    struct plural_rule rule;
    char *text = fuzz_text(data, size);

    if (catalogue)
        check_phrases(&catalogue->book);
    else
        assert(*err.message);
    if (plural_rule_parse(text, &rule, &err))
        check_rule(&rule);
    catalogue_free(catalogue);
    free(text);
    return 0;
}
