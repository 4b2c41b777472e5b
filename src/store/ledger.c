#include "store/ledger.h"

#include "store/sql.h"

#define RAISE_TOTAL                                                                                \
    " ON CONFLICT DO UPDATE SET lifetime = max(lifetime, excluded.lifetime), "                     \
    "before_period = max(before_period, excluded.before_period)"

/* A damaged page can yield rows of nonsense. */
#define NAMED "typeof(game) = 'text' AND typeof(figure) = 'text' "
#define TOTALS                                                                                     \
    "SELECT * FROM totals WHERE " NAMED                                                            \
    "AND lifetime BETWEEN 0 AND 1e10 AND before_period BETWEEN 0 AND lifetime"
#define HOURS                                                                                      \
    "SELECT * FROM hours WHERE " NAMED                                                             \
    "AND day BETWEEN 0 AND 99991231 AND hour BETWEEN 0 AND 23 AND amount BETWEEN 0 AND 1e7"
#define TILL                                                                                       \
    "SELECT * FROM till WHERE min(credits, coins, staked, bookings, period_start) >= 0 AND "       \
    "max(credits, coins, staked) < 1e6"

struct table {
    const char *forwards, *backwards, *raise;
};

static const struct table totals = {
    TOTALS,
    TOTALS " ORDER BY game DESC, figure DESC",
    "INSERT INTO totals VALUES (?, ?, ?, ?)" RAISE_TOTAL,
};

static const struct table hours = {
    HOURS,
    HOURS " ORDER BY day DESC, hour DESC, game DESC, figure DESC",
    "INSERT INTO hours VALUES (?, ?, ?, ?, ?) "
    "ON CONFLICT DO UPDATE SET amount = excluded.amount WHERE amount < excluded.amount",
};

/* Two files may each have hours that the other lacks. */
static int raise_totals_to_hours(sqlite3 *db)
{
    return sql_run(db,
                   "INSERT INTO totals SELECT game, figure, sum(amount), 0 FROM hours "
                   "GROUP BY game, figure" RAISE_TOTAL,
                   NULL);
}

/* What an older period's books add to the totals was not taken in this one. */
static int keep_period(sqlite3 *from, sqlite3 *to)
{
    int result = sql_run(to, "UPDATE totals SET before_period = lifetime", NULL);

    if (result != SQLITE_OK)
        return result;
    return sql_copy(from, "SELECT game, figure, lifetime - before_period FROM totals", to,
                    "UPDATE totals SET before_period = lifetime - ?3 "
                    "WHERE game = ?1 AND figure = ?2",
                    NULL);
}

static int raise_to(sqlite3 *from, sqlite3 *to)
{
    int result =
        sql_copy(from, "SELECT * FROM till", to,
                 "REPLACE INTO till (rowid, credits, coins, staked, bookings, period_start) "
                 "SELECT 1, ?1, ?2, ?3, max(?4, ifnull(max(bookings), 0)), "
                 "max(?5, ifnull(max(period_start), 0)) FROM till",
                 NULL);

    if (result == SQLITE_OK)
        result = sql_run(to, "DELETE FROM till WHERE rowid <> 1", NULL);
    if (result == SQLITE_OK)
        result = sql_copy(from, "SELECT * FROM totals", to, totals.raise, NULL);
    if (result == SQLITE_OK)
        result = sql_copy(from, "SELECT * FROM hours", to, hours.raise, NULL);
    return result == SQLITE_OK ? raise_totals_to_hours(to) : result;
}

int ledger_carry(sqlite3 *from, sqlite3 *to)
{
    int64_t began_from = 0, began_to = 0;
    int result = sql_integer(from, "SELECT period_start FROM till", NULL, &began_from);

    if (result == SQLITE_OK)
        result = sql_integer(to, "SELECT max(period_start) FROM till", NULL, &began_to);
    if (result == SQLITE_OK)
        result = raise_to(from, to);
    return result == SQLITE_OK && began_from > began_to ? keep_period(from, to) : result;
}

#define SET_TILL                                                                                   \
    "UPDATE till SET credits = ?1, coins = ?2, staked = ?3, bookings = ?4, period_start = ?5"

int ledger_impose(const struct cached_books *books, sqlite3 *to)
{
    int result = sql_run(to, SET_TILL,
                         SQL_VALUES(SQL_INT(books->till.credits), SQL_INT(books->till.coins),
                                    SQL_INT(books->till.staked), SQL_INT(books->bookings),
                                    SQL_INT(books->period_start)));

    for (const struct account *a = books->accounts; a < books->accounts + books->count; a++)
        for (int i = 0; result == SQLITE_OK && i < FIGURE_COUNT; i++)
            if (a->lifetime.of[i])
                result = sql_run(to, totals.raise,
                                 SQL_VALUES(SQL_TEXT(a->game), SQL_TEXT(figure_names[i]),
                                            SQL_INT(a->lifetime.of[i]),
                                            SQL_INT(a->before_period.of[i])));
    return result;
}

/* A bad page ends a scan, so what lies beyond it is reached from the other end. */
static int salvage_table(sqlite3 *from, sqlite3 *to, const struct table *table, bool *whole)
{
    bool ignored;
    int result = sql_copy(from, table->forwards, to, table->raise, whole);

    if (result != SQLITE_OK || *whole)
        return result;
    return sql_copy(from, table->backwards, to, table->raise, &ignored);
}

static int sum_totals(sqlite3_stmt *row, void *sum)
{
    struct figures figures = figure_of_row(row, 0, 1);

    figures_add(sum, &figures);
    return SQLITE_OK;
}

static int read_lifetime(sqlite3 *db, struct figures *sum)
{
    return sql_each(db, "SELECT figure, lifetime FROM totals", NULL, sum_totals, sum);
}

static int64_t unspent(const struct figures *f)
{
    return f->of[FIGURE_CREDITS_BOUGHT] + f->of[FIGURE_SERVICE_CREDITS] +
           f->of[FIGURE_CREDITS_REFUNDED] - f->of[FIGURE_CREDITS_SPENT] -
           f->of[FIGURE_CREDITS_CLEARED];
}

/* The totals tell what became of the backup's till. Its stake may have been played out. */
static int work_out_till(sqlite3 *db, const struct figures *before)
{
    struct figures after = { 0 };
    int result = read_lifetime(db, &after);

    if (result != SQLITE_OK)
        return result;
    return sql_run(
        db, "UPDATE till SET credits = max(0, credits + ?), coins = iif(?, 0, coins), staked = 0",
        SQL_VALUES(SQL_INT(unspent(&after) - unspent(before)),
                   SQL_INT(after.of[FIGURE_CREDITS_BOUGHT] - before->of[FIGURE_CREDITS_BOUGHT])));
}

static int withhold_till(sqlite3 *db, int64_t *withheld)
{
    int result = sql_integer(db, "SELECT credits FROM till", NULL, withheld);

    return result == SQLITE_OK
               ? sql_run(db, "UPDATE till SET credits = 0, coins = 0, staked = 0", NULL)
               : result;
}

/* A file with fewer bookings than the backup has lost its latest pages, and proves nothing. */
static int salvage_till(sqlite3 *from, sqlite3 *to, const struct figures *whole_since,
                        int64_t *withheld)
{
    int64_t changes = sqlite3_total_changes64(to), bookings;
    bool readable;
    int result = sql_copy(from, TILL, to, SET_TILL " WHERE bookings <= ?4", &readable);

    if (result != SQLITE_OK || sqlite3_total_changes64(to) > changes)
        return result;

    bool stale = sql_integer(from, "SELECT bookings FROM till", NULL, &bookings) == SQLITE_OK;

    return whole_since && !stale ? work_out_till(to, whole_since) : withhold_till(to, withheld);
}

int ledger_salvage(const char *path, sqlite3 *to, bool till_known, int64_t *withheld)
{
    struct figures before = { 0 };
    bool whole_totals = false, whole_hours = false;
    int result = read_lifetime(to, &before);
    sqlite3 *from;

    sql_open_reader(path, &from);
    /* This makes SQLite put up with a file that is cut short, or whose schema is partly lost. */
    sql_run(from, "PRAGMA writable_schema = ON", NULL);
    if (result == SQLITE_OK)
        result = salvage_table(from, to, &totals, &whole_totals);
    if (result == SQLITE_OK)
        result = salvage_table(from, to, &hours, &whole_hours);
    if (result == SQLITE_OK)
        result = raise_totals_to_hours(to);
    if (result == SQLITE_OK && !till_known)
        result = salvage_till(from, to, whole_totals || whole_hours ? &before : NULL, withheld);
    sqlite3_close(from);
    return result;
}
