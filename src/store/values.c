#include "store/values.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "base/log.h"
#include "store/folder.h"
#include "store/schema.h"
#include "store/topic.h"

/* These are stored, so they never change. */
static const char *const shelf_names[SHELF_COUNT] = {
    [SHELF_MENU] = "menu",
    [SHELF_LAST_GOOD] = "last_good",
    [SHELF_STATE] = "state",
};

struct change {
    enum shelf shelf;
    bool removed;
    struct value value;
};

static int find(const struct values *values, const char *key)
{
    for (int i = 0; i < values->count; i++)
        if (strcmp(values->entries[i].key, key) == 0)
            return i;
    return -1;
}

static void apply_change(struct cache *cache, const void *data)
{
    const struct change *change = data;
    struct values *values = &cache->shelves[change->shelf];
    int old = find(values, change->value.key);

    if (old >= 0)
        memmove(&values->entries[old], &values->entries[old + 1],
                (--values->count - old) * sizeof(struct value));
    if (!change->removed && values->count < MAX_SHELF_VALUES)
        values->entries[values->count++] = change->value;
}

static int save_change(sqlite3 *db, const void *data)
{
    const struct change *change = data;
    struct sql_value shelf = SQL_TEXT(shelf_names[change->shelf]),
                     key = SQL_TEXT(change->value.key);

    if (change->removed)
        return sql_run(db, "DELETE FROM shelves WHERE shelf = ? AND key = ?",
                       SQL_VALUES(shelf, key));
    return sql_run(db, "REPLACE INTO shelves VALUES (?, ?, ?)",
                   SQL_VALUES(shelf, key, SQL_TEXT(change->value.text)));
}

void store_set_value(struct store *store, enum shelf shelf, const char *key, const char *text)
{
    static const struct write_kind kind = { sizeof(struct change), apply_change, save_change };
    struct change change = { .shelf = shelf, .removed = !text };
    const struct cache *cache = store_begin_read(store);
    const struct values *values = &cache->shelves[shelf];
    int old = find(values, key);
    bool same =
        text ? old >= 0 && strcmp(values->entries[old].text, text) == 0 : old < 0 && !cache->unread;
    bool fits =
        strlen(key) < VALUE_KEY_SIZE && (!text || (strlen(text) < VALUE_TEXT_SIZE &&
                                                   (old >= 0 || values->count < MAX_SHELF_VALUES)));

    store_end_read(store);
    if (!fits)
        log_error("cannot keep %s: there is room for %d values of %d bytes, with names of %d", key,
                  MAX_SHELF_VALUES, VALUE_TEXT_SIZE - 1, VALUE_KEY_SIZE - 1);
    if (same || !fits)
        return;
    copy_text(change.value.key, VALUE_KEY_SIZE, key);
    copy_text(change.value.text, VALUE_TEXT_SIZE, text ? text : "");
    store_write(store, &kind, &change);
}

static void apply_clear(struct cache *cache, const void *data)
{
    cache->shelves[*(const enum shelf *)data].count = 0;
}

static int save_clear(sqlite3 *db, const void *data)
{
    return sql_run(db, "DELETE FROM shelves WHERE shelf = ?",
                   SQL_VALUES(SQL_TEXT(shelf_names[*(const enum shelf *)data])));
}

void store_clear_shelf(struct store *store, enum shelf shelf)
{
    static const struct write_kind kind = { sizeof(shelf), apply_clear, save_clear };

    store_write(store, &kind, &shelf);
}

bool store_read_value(struct store *store, enum shelf shelf, const char *key, struct value *value)
{
    const struct values *values = &store_begin_read(store)->shelves[shelf];
    int index = find(values, key);

    if (index >= 0)
        *value = values->entries[index];
    store_end_read(store);
    return index >= 0;
}

void store_read_shelf(struct store *store, enum shelf shelf, struct values *values)
{
    const struct values *kept = &store_begin_read(store)->shelves[shelf];

    values->count = kept->count;
    memcpy(values->entries, kept->entries, kept->count * sizeof(struct value));
    store_end_read(store);
}

static int read_value(sqlite3_stmt *row, void *context)
{
    struct values *values = context;
    struct value *value = &values->entries[values->count++];

    copy_text(value->key, sizeof(value->key), sql_text(row, 0));
    copy_text(value->text, sizeof(value->text), sql_text(row, 1));
    return SQLITE_OK;
}

static int load_shelf(sqlite3 *db, enum shelf shelf, struct values *values)
{
    return sql_each(db, "SELECT key, text FROM shelves WHERE shelf = ? ORDER BY rowid LIMIT ?",
                    SQL_VALUES(SQL_TEXT(shelf_names[shelf]), SQL_INT(MAX_SHELF_VALUES)), read_value,
                    values);
}

int values_load(sqlite3 *db, struct cache *cache)
{
    int result = SQLITE_OK;

    for (enum shelf shelf = 0; result == SQLITE_OK && shelf < SHELF_COUNT; shelf++)
        result = load_shelf(db, shelf, &cache->shelves[shelf]);
    return result;
}

bool store_peek_shelf(const char *state_dir, enum shelf shelf, struct values *values,
                      struct error *err)
{
    struct folder folder;
    sqlite3 *db;

    folder_init(&folder, state_dir);
    struct file_path path = folder_path(&folder, DATABASE_FILE);

    values->count = 0;
    if (access(path.text, R_OK) != 0)
        return errno == ENOENT || error_set(err, "cannot read %s: %m", path.text);

    int result = sql_open_reader(path.text, &db);
    bool read = sql_outcome(db, result, err) == OUTCOME_DONE &&
                schema_recognise(db, err) == OUTCOME_DONE &&
                sql_outcome(db, load_shelf(db, shelf, values), err) == OUTCOME_DONE;

    sqlite3_close(db);
    return read || error_prefix(err, "cannot read %s", path.text);
}
