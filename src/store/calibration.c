#include "store/calibration.h"

#include <string.h>

#include "store/sql.h"
#include "store/topic.h"

static int find(const struct cache *cache, const char *identity)
{
    for (int i = 0; i < cache->calibrations.count; i++)
        if (strncmp(cache->calibrations.entries[i].identity, identity, IDENTITY_SIZE - 1) == 0)
            return i;
    return -1;
}

static void apply_calibration(struct cache *cache, const void *data)
{
    const struct device_calibration *entry = data;
    struct device_calibration *entries = cache->calibrations.entries;
    int *count = &cache->calibrations.count;
    int old = find(cache, entry->identity);

    if (old < 0 && *count == MAX_CALIBRATIONS)
        old = 0;
    if (old >= 0)
        memmove(&entries[old], &entries[old + 1], (--*count - old) * sizeof(*entries));
    entries[(*count)++] = *entry;
}

static int save_calibration(sqlite3 *db, const void *data)
{
    const struct device_calibration *entry = data;
    const float *m = entry->calibration.matrix;

    return sql_run(db, "REPLACE INTO calibrations VALUES (?, ?, ?, ?, ?, ?, ?)",
                   SQL_VALUES(SQL_TEXT(entry->identity), SQL_REAL(m[0]), SQL_REAL(m[1]),
                              SQL_REAL(m[2]), SQL_REAL(m[3]), SQL_REAL(m[4]), SQL_REAL(m[5])));
}

void store_set_calibration(struct store *store, const char *identity,
                           const struct calibration *calibration)
{
    static const struct write_kind kind = { sizeof(struct device_calibration), apply_calibration,
                                            save_calibration };
    struct device_calibration entry = { .calibration = *calibration };

    copy_text(entry.identity, sizeof(entry.identity), identity);
    store_write(store, &kind, &entry);
}

static void apply_forget(struct cache *cache, const void *data)
{
    (void)data;
    cache->calibrations.count = 0;
}

static int save_forget(sqlite3 *db, const void *data)
{
    (void)data;
    return sql_run(db, "DELETE FROM calibrations", NULL);
}

void store_forget_calibrations(struct store *store)
{
    static const struct write_kind kind = { 0, apply_forget, save_forget };

    store_write(store, &kind, NULL);
}

bool store_read_calibration(struct store *store, const char *identity, struct calibration *out)
{
    const struct cache *cache = store_begin_read(store);
    int index = find(cache, identity);

    if (index >= 0)
        *out = cache->calibrations.entries[index].calibration;
    store_end_read(store);
    return index >= 0;
}

static int read_calibration(sqlite3_stmt *row, void *cache)
{
    struct device_calibration entry = { 0 };

    copy_text(entry.identity, sizeof(entry.identity), sql_text(row, 0));
    for (int i = 0; i < ARRAY_COUNT(entry.calibration.matrix); i++)
        entry.calibration.matrix[i] = (float)sqlite3_column_double(row, 1 + i);
    apply_calibration(cache, &entry);
    return SQLITE_OK;
}

int calibrations_load(sqlite3 *db, struct cache *cache)
{
    return sql_each(db, "SELECT identity, a, b, c, d, e, f FROM calibrations ORDER BY rowid", NULL,
                    read_calibration, cache);
}
