#include "store/history.h"

#include <ctype.h>
#include <string.h>

#include "store/calendar.h"
#include "store/topic.h"

struct gathering {
    struct booked_hour hour;
    bool begun;
    hour_reader *read;
    void *context;
};

/* A row is one figure; those of one hour and game come together. */
static int gather(sqlite3_stmt *row, void *context)
{
    struct gathering *gathering = context;
    struct booked_hour *hour = &gathering->hour;
    struct booked_hour next = {
        .day = sqlite3_column_int(row, 0),
        .hour = sqlite3_column_int(row, 1),
        .figures = figure_of_row(row, 3, 4),
    };

    copy_text(next.game, sizeof(next.game), sql_text(row, 2));
    for (char *c = next.game; *c; c++)
        if (!isalnum((unsigned char)*c))
            *c = '_';
    if (gathering->begun && next.day == hour->day && next.hour == hour->hour &&
        strcmp(next.game, hour->game) == 0) {
        figures_add(&hour->figures, &next.figures);
        return SQLITE_OK;
    }
    if (gathering->begun)
        gathering->read(hour, gathering->context);
    *hour = next;
    gathering->begun = true;
    return SQLITE_OK;
}

bool store_read_hours(struct store *store, int64_t now, int days, hour_reader *read, void *context,
                      struct error *err)
{
    struct gathering gathering = { .read = read, .context = context };
    int last = days == ALL_DAYS ? INT_MAX : local_hour(now).day;
    int first = days == ALL_DAYS ? 0 : days_before(last, days - 1);
    struct visit *visit = store_begin_visit(store, err);
    sqlite3 *db;

    if (!visit)
        return false;

    int result = sql_open_reader(visit->path.text, &db);

    if (result == SQLITE_OK)
        result = sql_each(db, "SELECT * FROM hours WHERE day BETWEEN ? AND ? ORDER BY 1, 2, 3",
                          SQL_VALUES(SQL_INT(first), SQL_INT(last)), gather, &gathering);
    if (gathering.begun)
        read(&gathering.hour, context);

    bool done = sql_outcome(db, result, err) == OUTCOME_DONE;
    sqlite3_close(db);
    store_end_visit(store);
    return done || error_prefix(err, "cannot read the database");
}
