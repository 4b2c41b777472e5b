/*
 * Each booking is added to its hour and to the running totals, so that nothing
 * is ever summed over the years. A period's figure is the lifetime one less what
 * that was when the period began: every stored number only grows.
 */
#include "store/books.h"

#include <string.h>

#include "store/calendar.h"
#include "store/sql.h"
#include "store/topic.h"

struct entry {
    struct local_hour when;
    char game[BOARD_NAME_SIZE];
    struct figures figures;
    struct till change;
};

/* The first account is that of no game, and also takes any that there is no room for. */
static struct account *ensure_account(struct cached_books *books, const char *game)
{
    books->count = max_int(books->count, 1);
    for (int i = 0; i < books->count; i++)
        if (strncmp(books->accounts[i].game, game, BOARD_NAME_SIZE - 1) == 0)
            return &books->accounts[i];
    if (books->count == MAX_ACCOUNTS)
        return &books->accounts[0];
    copy_text(books->accounts[books->count].game, BOARD_NAME_SIZE, game);
    return &books->accounts[books->count++];
}

static void add_to_hour(struct account *account, struct local_hour when,
                        const struct figures *figures)
{
    int number = day_number(when.day);
    struct booked_day *day = &account->days[(unsigned)number % CACHED_DAYS];

    if (day->number != number)
        *day = (struct booked_day){ .number = number };
    figures_add(&day->figures, figures);
    day->plays[when.hour] += (int)figures->of[FIGURE_PLAYS];
}

static void apply_entry(struct cache *cache, const void *data)
{
    const struct entry *entry = data;
    struct account *account = ensure_account(&cache->books, entry->game);

    figures_add(&account->lifetime, &entry->figures);
    add_to_hour(account, entry->when, &entry->figures);
    cache->books.till.credits += entry->change.credits;
    cache->books.till.coins += entry->change.coins;
    cache->books.till.staked += entry->change.staked;
    cache->books.bookings++;
}

static int save_figure(sqlite3 *db, const struct entry *entry, enum figure figure)
{
    struct sql_value game = SQL_TEXT(entry->game), name = SQL_TEXT(figure_names[figure]),
                     amount = SQL_INT(entry->figures.of[figure]);
    int result = sql_run(db,
                         "INSERT INTO totals VALUES (?, ?, ?, 0) "
                         "ON CONFLICT DO UPDATE SET lifetime = lifetime + excluded.lifetime",
                         SQL_VALUES(game, name, amount));

    if (result != SQLITE_OK)
        return result;
    return sql_run(
        db,
        "INSERT INTO hours VALUES (?, ?, ?, ?, ?) "
        "ON CONFLICT DO UPDATE SET amount = amount + excluded.amount",
        SQL_VALUES(SQL_INT(entry->when.day), SQL_INT(entry->when.hour), game, name, amount));
}

static int save_entry(sqlite3 *db, const void *data)
{
    const struct entry *entry = data;
    int result = sql_run(db,
                         "UPDATE till SET credits = credits + ?, coins = coins + ?, "
                         "staked = staked + ?, bookings = bookings + 1",
                         SQL_VALUES(SQL_INT(entry->change.credits), SQL_INT(entry->change.coins),
                                    SQL_INT(entry->change.staked)));

    for (enum figure figure = 0; result == SQLITE_OK && figure < FIGURE_COUNT; figure++)
        if (entry->figures.of[figure])
            result = save_figure(db, entry, figure);
    return result;
}

void store_book(struct store *store, const struct booking *booking)
{
    static const struct write_kind kind = { sizeof(struct entry), apply_entry, save_entry };
    struct entry entry = { .when = local_hour(booking->at), .change = booking->change };

    copy_text(entry.game, sizeof(entry.game), booking->game ? booking->game : "");
    for (int i = 0; i < FIGURE_COUNT; i++)
        entry.figures.of[i] = booking->figures.of[i] > 0 ? booking->figures.of[i] : 0;
    store_write(store, &kind, &entry);
}

static void apply_period(struct cache *cache, const void *data)
{
    cache->books.period_start = *(const int64_t *)data;
    for (int i = 0; i < cache->books.count; i++)
        cache->books.accounts[i].before_period = cache->books.accounts[i].lifetime;
}

static int save_period(sqlite3 *db, const void *data)
{
    int result = sql_run(db, "UPDATE till SET period_start = ?",
                         SQL_VALUES(SQL_INT(*(const int64_t *)data)));

    return result == SQLITE_OK ? sql_run(db, "UPDATE totals SET before_period = lifetime", NULL)
                               : result;
}

void store_new_period(struct store *store, int64_t now)
{
    static const struct write_kind kind = { sizeof(now), apply_period, save_period };

    store_write(store, &kind, &now);
}

bool store_read_till(struct store *store, struct till *till)
{
    const struct cache *cache = store_begin_read(store);
    bool known = !cache->unread;

    *till = cache->books.till;
    store_end_read(store);
    return known;
}

static struct figures account_period(const struct account *account)
{
    struct figures period;

    for (int i = 0; i < FIGURE_COUNT; i++)
        period.of[i] = account->lifetime.of[i] - account->before_period.of[i];
    return period;
}

static void summarise(const struct account *account, int today, struct books_summary *summary)
{
    struct figures period = account_period(account);

    figures_add(&summary->lifetime, &account->lifetime);
    figures_add(&summary->period, &period);
    for (const struct booked_day *day = account->days; day < account->days + CACHED_DAYS; day++) {
        int age = today - day->number;

        if (age < 0 || age >= CHART_DAYS)
            continue;
        if (age == 0)
            figures_add(&summary->today, &day->figures);
        summary->plays_by_day[CHART_DAYS - 1 - age] += (int)day->figures.of[FIGURE_PLAYS];
        for (int hour = 0; hour < HOURS_A_DAY; hour++)
            summary->plays_by_hour[hour] += day->plays[hour];
    }
}

void store_read_books(struct store *store, const char *game, int64_t now,
                      struct books_summary *summary)
{
    int today = day_number(store_turn_to_day(store, now));
    const struct cached_books *books = &store_begin_read(store)->books;

    *summary = (struct books_summary){ .period_start = books->period_start };
    for (int i = 0; i < books->count; i++)
        if (!game || strcmp(books->accounts[i].game, game) == 0)
            summarise(&books->accounts[i], today, summary);
    store_end_read(store);
}

struct figures figure_of_row(sqlite3_stmt *row, int name_column, int amount_column)
{
    const char *name = sql_text(row, name_column);
    struct figures figures = { 0 };

    for (int i = 0; i < FIGURE_COUNT; i++)
        if (strcmp(name, figure_names[i]) == 0)
            figures.of[i] = sqlite3_column_int64(row, amount_column);
    return figures;
}

static int read_till(sqlite3_stmt *row, void *context)
{
    struct cached_books *books = context;

    books->till = (struct till){ sqlite3_column_int(row, 0), sqlite3_column_int(row, 1),
                                 sqlite3_column_int(row, 2) };
    books->bookings = sqlite3_column_int64(row, 3);
    books->period_start = sqlite3_column_int64(row, 4);
    return SQLITE_OK;
}

static int read_total(sqlite3_stmt *row, void *books)
{
    struct account *account = ensure_account(books, sql_text(row, 0));
    struct figures lifetime = figure_of_row(row, 1, 2), before = figure_of_row(row, 1, 3);

    figures_add(&account->lifetime, &lifetime);
    figures_add(&account->before_period, &before);
    return SQLITE_OK;
}

static int read_hour(sqlite3_stmt *row, void *books)
{
    struct local_hour when = { sqlite3_column_int(row, 0),
                               clamp_int(sqlite3_column_int(row, 1), 0, HOURS_A_DAY - 1) };
    struct figures figures = figure_of_row(row, 3, 4);

    add_to_hour(ensure_account(books, sql_text(row, 2)), when, &figures);
    return SQLITE_OK;
}

int books_load_totals(sqlite3 *db, struct cached_books *books)
{
    int result = sql_each(db, "SELECT * FROM till", NULL, read_till, books);

    return result == SQLITE_OK ? sql_each(db, "SELECT * FROM totals", NULL, read_total, books)
                               : result;
}

int books_load(sqlite3 *db, struct cache *cache)
{
    int result = books_load_totals(db, &cache->books);

    if (result != SQLITE_OK)
        return result;
    /* Of the days before today, the chart needs only the plays. */
    return sql_each(db,
                    "SELECT * FROM hours WHERE day BETWEEN ?1 AND ?2 AND (day = ?2 OR figure = ?3)",
                    SQL_VALUES(SQL_INT(days_before(cache->today, CHART_DAYS - 1)),
                               SQL_INT(cache->today), SQL_TEXT(figure_names[FIGURE_PLAYS])),
                    read_hour, &cache->books);
}
