/*
 * The steps are a stack, numbered from 1. Hiding marks one score with its step.
 * A reset marks whole boards, and play goes on to new ones, so that it costs
 * the same however many scores there are.
 */
#include "store/moderation.h"

#include <string.h>

#include "store/sql.h"
#include "store/topic.h"

#define LATEST_STEP "(SELECT max(id) FROM moderation)"

struct hiding {
    int64_t id;
    char name[SCORE_NAME_SIZE];
};

/* When the list is full, the oldest ban lapses. */
static void ban(struct cache *cache, const char *name, int64_t step)
{
    struct name_list *list = &cache->moderation.banned;
    int64_t *steps = cache->moderation.banned_by;

    for (int i = 0; i < list->count; i++)
        if (strcmp(list->names[i], name) == 0)
            return;
    if (list->count == MAX_LISTED_NAMES) {
        list->count--;
        memmove(list->names, list->names + 1, list->count * sizeof(*list->names));
        memmove(steps, steps + 1, list->count * sizeof(*steps));
    }
    steps[list->count] = step;
    copy_text(list->names[list->count++], SCORE_NAME_SIZE, name);
}

static void apply_hiding(struct cache *cache, const void *data)
{
    const struct hiding *hiding = data;

    for (int i = 0; i < cache->scores.count; i++) {
        struct score_table *table = &cache->scores.tables[i].table;
        int row = score_table_find(table, hiding->id);

        if (row >= 0)
            memmove(&table->rows[row], &table->rows[row + 1],
                    (--table->count - row) * sizeof(struct score));
    }
    cache->moderation.steps++;
    if (*hiding->name)
        ban(cache, hiding->name, cache->moderation.steps);
}

static int save_hiding(sqlite3 *db, const void *data)
{
    const struct hiding *hiding = data;
    int result = sql_run(db, "INSERT INTO moderation (score, name) VALUES (" SCORE_ROW ", ?2)",
                         SQL_VALUES(SQL_INT(hiding->id), SQL_TEXT(hiding->name)));

    if (result != SQLITE_OK)
        return result;
    return sql_run(db, "UPDATE scores SET hidden = " LATEST_STEP " WHERE id = " SCORE_ROW,
                   SQL_VALUES(SQL_INT(hiding->id)));
}

bool store_hide_score(struct store *store, int64_t id)
{
    static const struct write_kind kind = { sizeof(struct hiding), apply_hiding, save_hiding };
    const struct cache *cache = store_begin_read(store);
    struct hiding hiding = { .id = id };
    int row = -1;

    for (int i = 0; row < 0 && i < cache->scores.count; i++) {
        const struct score_table *table = &cache->scores.tables[i].table;

        row = score_table_find(table, id);
        if (row >= 0)
            copy_text(hiding.name, sizeof(hiding.name), table->rows[row].name);
    }
    store_end_read(store);
    if (row >= 0)
        store_write_and_reread(store, &kind, &hiding);
    return row >= 0;
}

static void apply_reset(struct cache *cache, const void *data)
{
    const char *game = data;

    for (int i = 0; i < cache->scores.count; i++)
        if (!*game || strcmp(cache->scores.tables[i].key.game, game) == 0)
            cache->scores.tables[i].table.count = 0;
    cache->moderation.steps++;
}

static int save_reset(sqlite3 *db, const void *data)
{
    int result = sql_run(db, "INSERT INTO moderation DEFAULT VALUES", NULL);

    if (result != SQLITE_OK)
        return result;
    return sql_run(
        db, "UPDATE boards SET retired = " LATEST_STEP " WHERE retired = 0 AND ?1 IN ('', game)",
        SQL_VALUES(SQL_TEXT(data)));
}

void store_reset_scores(struct store *store, const char *game)
{
    static const struct write_kind kind = { BOARD_NAME_SIZE, apply_reset, save_reset };
    char name[BOARD_NAME_SIZE] = "";

    copy_text(name, sizeof(name), game ? game : "");
    store_write(store, &kind, name);
}

static void apply_undo(struct cache *cache, const void *data)
{
    int *count = &cache->moderation.banned.count;

    (void)data;
    if (*count > 0 && cache->moderation.banned_by[*count - 1] == cache->moderation.steps)
        --*count;
    cache->moderation.steps -= cache->moderation.steps > 0;
}

/* Each board that the step retired, with the one that has taken its place. */
#define SUCCESSIONS                                                                                \
    "(SELECT old.id AS old, new.id AS new FROM boards AS old JOIN boards AS new "                  \
    "USING (game, difficulty) WHERE new.retired = 0 AND old.retired = " LATEST_STEP ")"

/* What was played since a reset joins the scores that come back. */
static int save_undo(sqlite3 *db, const void *data)
{
    (void)data;
    return sqlite3_exec(db,
                        "UPDATE scores SET hidden = 0 "
                        "WHERE id = (SELECT score FROM moderation WHERE id = " LATEST_STEP ");"
                        "UPDATE scores SET board = (SELECT old FROM " SUCCESSIONS
                        " WHERE new = board) "
                        "WHERE board IN (SELECT new FROM " SUCCESSIONS ");"
                        "DELETE FROM boards WHERE id IN (SELECT new FROM " SUCCESSIONS ");"
                        "UPDATE boards SET retired = 0 WHERE retired = " LATEST_STEP ";"
                        "DELETE FROM moderation WHERE id = " LATEST_STEP,
                        NULL, NULL, NULL);
}

bool store_can_undo(struct store *store)
{
    bool possible = store_begin_read(store)->moderation.steps > 0;

    store_end_read(store);
    return possible;
}

bool store_undo_moderation(struct store *store)
{
    static const struct write_kind kind = { 0, apply_undo, save_undo };
    bool possible = store_can_undo(store);

    if (possible)
        store_write_and_reread(store, &kind, NULL);
    return possible;
}

void store_read_banned(struct store *store, struct name_list *names)
{
    *names = store_begin_read(store)->moderation.banned;
    store_end_read(store);
}

static int read_ban(sqlite3_stmt *row, void *cache)
{
    ban(cache, sql_text(row, 0), sqlite3_column_int64(row, 1));
    return SQLITE_OK;
}

int moderation_load(sqlite3 *db, struct cache *cache)
{
    int result = sql_integer(db, "SELECT " LATEST_STEP, NULL, &cache->moderation.steps);

    if (result != SQLITE_OK)
        return result;
    return sql_each(db, "SELECT name, id FROM moderation WHERE name <> '' ORDER BY id", NULL,
                    read_ban, cache);
}
