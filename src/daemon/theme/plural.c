/* The rule is an expression in C's syntax, which is worked out for each number as it is read. */
#include "daemon/theme/plural.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* Which also bounds the depth of recursion. */
enum { MAX_RULE_BYTES = 500 };

struct reader {
    const char *at;
    unsigned long n;
    bool lost;
};

enum operation { OR, AND, SAME, OTHER, AT_MOST, AT_LEAST, LESS, MORE, ADD, TAKE, TIMES, OVER, MOD };

static const struct {
    const char *sign;
    int precedence;
} operations[] = {
    [OR] = { "||", 1 },      [AND] = { "&&", 2 },      [SAME] = { "==", 3 }, [OTHER] = { "!=", 3 },
    [AT_MOST] = { "<=", 4 }, [AT_LEAST] = { ">=", 4 }, [LESS] = { "<", 4 },  [MORE] = { ">", 4 },
    [ADD] = { "+", 5 },      [TAKE] = { "-", 5 },      [TIMES] = { "*", 6 }, [OVER] = { "/", 6 },
    [MOD] = { "%", 6 },
};

static unsigned long apply(enum operation operation, unsigned long a, unsigned long b)
{
    const unsigned long results[] = {
        [OR] = a || b,         [AND] = a && b,      [SAME] = a == b,  [OTHER] = a != b,
        [AT_MOST] = a <= b,    [AT_LEAST] = a >= b, [LESS] = (a < b), [MORE] = (a > b),
        [ADD] = a + b,         [TAKE] = a - b,      [TIMES] = a * b,  [OVER] = b ? a / b : 0,
        [MOD] = b ? a % b : 0,
    };

    return results[operation];
}

static bool take(struct reader *reader, const char *sign)
{
    reader->at += strspn(reader->at, " \t");
    if (strncasecmp(reader->at, sign, strlen(sign)) != 0)
        return false;
    reader->at += strlen(sign);
    return true;
}

static void expect(struct reader *reader, const char *sign)
{
    reader->lost |= !take(reader, sign);
}

static unsigned long read_choice(struct reader *reader);

static unsigned long read_operand(struct reader *reader)
{
    unsigned long value;
    char *end;

    if (take(reader, "n"))
        return reader->n;
    if (take(reader, "!"))
        return !read_operand(reader);
    if (take(reader, "(")) {
        value = read_choice(reader);
        expect(reader, ")");
        return value;
    }
    reader->lost |= !isdigit((unsigned char)*reader->at);
    value = strtoul(reader->at, &end, 10);
    reader->at = end;
    return value;
}

static unsigned long read_operations(struct reader *reader, int above)
{
    unsigned long value = read_operand(reader);

    for (enum operation i = 0; i < ARRAY_LEN(operations);) {
        if (operations[i].precedence > above && take(reader, operations[i].sign)) {
            value = apply(i, value, read_operations(reader, operations[i].precedence));
            i = 0;
        } else {
            i++;
        }
    }
    return value;
}

static unsigned long read_choice(struct reader *reader)
{
    unsigned long condition = read_operations(reader, 0);

    if (!take(reader, "?"))
        return condition;

    unsigned long yes = read_choice(reader);

    expect(reader, ":");

    unsigned long no = read_choice(reader);

    return condition ? yes : no;
}

static unsigned long read_assignment(struct reader *reader, const char *name)
{
    expect(reader, name);
    expect(reader, "=");

    unsigned long value = read_choice(reader);

    reader->lost |= !take(reader, ";") && *reader->at;
    return value;
}

bool plural_rule_parse(const char *header, struct plural_rule *rule, struct error *err)
{
    if (strlen(header) > MAX_RULE_BYTES)
        return error_set(err, "Plural-Forms is longer than %d bytes", MAX_RULE_BYTES);
    for (unsigned long n = 0; n < ARRAY_LEN(rule->forms); n++) {
        struct reader reader = { .at = header, .n = n };
        unsigned long count = read_assignment(&reader, "nplurals");
        unsigned long form = read_assignment(&reader, "plural");

        if (reader.lost)
            return error_set(err, "Plural-Forms is not like \"nplurals=2; plural=(n != 1);\"");
        if (count > MAX_PLURAL_FORMS)
            return error_set(err, "Plural-Forms has more than %d forms", MAX_PLURAL_FORMS);
        if (form >= count)
            return error_set(err, "Plural-Forms gives form %lu for %lu, but nplurals is %lu", form,
                             n, count);
        rule->form_count = (int)count;
        rule->forms[n] = (uint8_t)form;
    }
    return true;
}
