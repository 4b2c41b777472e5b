#include "daemon/commands/statement.h"

#include <inttypes.h>
#include <jansson.h>

#include "games/list.h"
#include "store/books.h"
#include "store/calendar.h"

struct date {
    char text[16];
};

static struct date iso_date(int day)
{
    struct date date;

    snprintf(date.text, sizeof(date.text), "%04d-%02d-%02d", day / 10000 % 10000, day / 100 % 100,
             day % 100);
    return date;
}

static json_t *all_figures(const struct figures *figures)
{
    json_t *object = json_object();

    for (int i = 0; i < FIGURE_COUNT; i++)
        json_object_set_new(object, figure_names[i], json_integer(figures->of[i]));
    return object;
}

static json_t *totals(const struct books_summary *books)
{
    return json_pack("{so so so}", "lifetime", all_figures(&books->lifetime), "period",
                     all_figures(&books->period), "today", all_figures(&books->today));
}

static json_t *heading(struct statement statement)
{
    struct books_summary books;
    struct till till;
    json_t *by_game = json_object();

    for (const char *const *game = game_ids; *game; game++) {
        store_read_books(statement.store, *game, statement.now, &books);
        json_object_set_new(by_game, *game, totals(&books));
    }
    store_read_books(statement.store, NULL, statement.now, &books);
    store_read_till(statement.store, &till);

    json_t *object = totals(&books);

    json_object_update_new(object, json_pack("{sI s{si si si} so}", "period_start",
                                             (json_int_t)books.period_start, "till", "credits",
                                             till.credits, "coins", till.coins, "staked",
                                             till.staked, "games", by_game));
    return object;
}

/* Figures that are zero stay out of days and hours, which would otherwise be mostly zeros. */
static void add_figures(json_t *object, const struct figures *figures)
{
    for (int i = 0; i < FIGURE_COUNT; i++) {
        json_int_t before = json_integer_value(json_object_get(object, figure_names[i]));

        if (figures->of[i])
            json_object_set_new(object, figure_names[i], json_integer(before + figures->of[i]));
    }
}

static void add_to_span(json_t *span, const struct booked_hour *hour)
{
    json_t *by_game = json_object_get(span, "games");

    add_figures(span, &hour->figures);
    if (!*hour->game)
        return;
    if (!json_object_get(by_game, hour->game))
        json_object_set_new(by_game, hour->game, json_object());
    add_figures(json_object_get(by_game, hour->game), &hour->figures);
}

/* Only the day in hand is ever a tree of values. */
struct json_days {
    FILE *out;
    struct booked_hour last;
    json_t *day, *hours, *hour;
};

static void end_json_day(struct json_days *days, const char *separator)
{
    if (!days->day)
        return;
    json_object_set_new(days->day, "hours", days->hours);
    json_dumpf(days->day, days->out, JSON_COMPACT);
    fputs(separator, days->out);
    json_decref(days->day);
}

static void add_json_hour(const struct booked_hour *hour, void *context)
{
    struct json_days *days = context;
    bool new_day = !days->day || hour->day != days->last.day;

    if (new_day) {
        end_json_day(days, ",");
        days->day = json_pack("{ss s{}}", "date", iso_date(hour->day).text, "games");
        days->hours = json_array();
    }
    if (new_day || hour->hour != days->last.hour) {
        days->hour = json_pack("{si s{}}", "hour", hour->hour, "games");
        json_array_append_new(days->hours, days->hour);
    }
    add_to_span(days->day, hour);
    add_to_span(days->hour, hour);
    days->last = *hour;
}

bool statement_json(struct statement statement, FILE *out, struct error *err)
{
    struct json_days days = { .out = out };
    json_t *head = heading(statement);

    json_dumpf(head, out, JSON_COMPACT | JSON_EMBED);
    json_decref(head);
    fputs(",\"days\":[", out);

    bool read =
        store_read_hours(statement.store, statement.now, statement.days, add_json_hour, &days, err);

    end_json_day(&days, "");
    fputs("]", out);
    return read;
}

/* No cell needs quoting, or could pass for a formula: see struct booked_hour. */
struct csv_row {
    const char *scope, *date, *hour, *game;
    const struct figures *figures;
    const struct till *till;
};

static void write_row(FILE *out, struct csv_row row)
{
    fprintf(out, "%s,%s,%s,%s", row.scope, row.date, row.hour, row.game);
    for (int i = 0; i < FIGURE_COUNT; i++) {
        fputc(',', out);
        if (row.figures)
            fprintf(out, "%" PRId64, row.figures->of[i]);
    }
    if (row.till)
        fprintf(out, ",%d,%d,%d\r\n", row.till->credits, row.till->coins, row.till->staked);
    else
        fputs(",,,\r\n", out);
}

static void write_totals(struct statement statement, const char *game, FILE *out)
{
    struct books_summary books;

    store_read_books(statement.store, game, statement.now, &books);

    struct date since = { "" };
    const char *name = game ? game : "all";

    if (books.period_start)
        since = iso_date(local_hour(books.period_start).day);
    write_row(out, (struct csv_row){ "lifetime", "", "", name, .figures = &books.lifetime });
    write_row(out, (struct csv_row){ "period", since.text, "", name, .figures = &books.period });
}

struct csv_days {
    FILE *out;
    int day; /* 0 before the first */
    struct figures sum;
};

static void end_csv_day(struct csv_days *days)
{
    struct date date = iso_date(days->day);

    if (days->day)
        write_row(days->out,
                  (struct csv_row){ "day", date.text, "", "all", .figures = &days->sum });
    days->sum = (struct figures){ 0 };
}

static void add_csv_hour(const struct booked_hour *hour, void *context)
{
    struct csv_days *days = context;
    struct date date = iso_date(hour->day);
    char number[16];

    if (hour->day != days->day)
        end_csv_day(days);
    days->day = hour->day;
    figures_add(&days->sum, &hour->figures);
    snprintf(number, sizeof(number), "%d", hour->hour);
    write_row(days->out,
              (struct csv_row){ "hour", date.text, number, hour->game, .figures = &hour->figures });
}

bool statement_csv(struct statement statement, FILE *out, struct error *err)
{
    struct csv_days days = { .out = out };
    struct till till;

    fputs("scope,date,hour,game", out);
    for (int i = 0; i < FIGURE_COUNT; i++)
        fprintf(out, ",%s", figure_names[i]);
    fputs(",till_credits,till_coins,till_staked\r\n", out);
    store_read_till(statement.store, &till);
    write_row(out, (struct csv_row){ "till", "", "", "", .till = &till });
    write_totals(statement, NULL, out);
    for (const char *const *game = game_ids; *game; game++)
        write_totals(statement, *game, out);

    bool read =
        store_read_hours(statement.store, statement.now, statement.days, add_csv_hour, &days, err);

    end_csv_day(&days);
    return read;
}
