#include <ctype.h>
#include <stdlib.h>
#include <strings.h>

#include "daemon/commands/commands.h"
#include "daemon/commands/statement.h"
#include "daemon/words.h"
#include "store/books.h"

enum { USUAL_DAYS = 31, MAX_DAYS = 3660 };

enum form { FORM_JSON, FORM_CSV, FORM_RESET, FORM_ALL };

struct order {
    int form, days;
};

static bool read_order(const struct call *call, struct order *order)
{
    static const char *const forms[] = { "json", "csv", "reset", "all", NULL };
    const char *const *word = call->arguments;

    *order = (struct order){ FORM_JSON, USUAL_DAYS };
    if (*word && isalpha((unsigned char)**word)) {
        if (!word_choice(*word, "form", forms, &order->form, call->err))
            return false;
        word += order->form != FORM_ALL;
    }
    if (!*word)
        return true;
    if (word[1] || order->form == FORM_RESET)
        return error_set(call->err, "expected [json|csv] [DAYS], or reset alone");
    if (strcasecmp(*word, "all") == 0)
        order->days = ALL_DAYS;
    else if (!word_integer(*word, "DAYS", 1, MAX_DAYS, &order->days, call->err))
        return error_append(call->err, ", or all");
    return true;
}

static bool write_json(struct call *call, struct statement statement, FILE *out)
{
    fputc('{', out);
    json_dumpf(call->reply, out, JSON_COMPACT | JSON_EMBED);
    fputc(',', out);

    bool written = statement_json(statement, out, call->err);

    fputs("}\n", out);
    return written;
}

static bool write_books(struct call *call)
{
    struct order order;
    char *text = NULL;
    size_t length;

    read_order(call, &order);
    call_await_disk(call);

    struct statement statement = { call->daemon->store, call->now, order.days };
    FILE *out = open_memstream(&text, &length);

    if (!out)
        return error_set(call->err, "no room for the answer");

    bool csv = order.form == FORM_CSV;
    bool written =
        csv ? statement_csv(statement, out, call->err) : write_json(call, statement, out);

    if (fclose(out) != 0)
        written = error_set(call->err, "no room for the answer");
    if (written && !csv) {
        call->written = text;
        return true;
    }
    if (written)
        json_object_set_new(call->reply, "text", json_stringn_nocheck(text, length));
    free(text);
    return written;
}

bool command_books(struct call *call)
{
    struct order order;

    if (!read_order(call, &order))
        return false;
    if (order.form == FORM_RESET)
        store_new_period(call->daemon->store, call->now);
    call->slow = order.form == FORM_RESET ? call_await_disk : write_books;
    return true;
}
