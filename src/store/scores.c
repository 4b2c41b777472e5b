/*
 * A score's id is its row's, and is known before the row is written. While the
 * database is unread nobody knows which rows are free, so a score gets a random
 * id instead, which its row then keeps as an alias.
 */
#include "store/scores.h"

#include <string.h>

#include "store/sql.h"
#include "store/topic.h"

/* Above any row, and yet exact in JSON's numbers. */
#define FIRST_RANDOM_ID (INT64_C(1) << 52)

enum { ALL_TIME = 0 };

struct new_score {
    struct table_key key;
    struct score score;
};

struct new_name {
    int64_t id;
    char name[SCORE_NAME_SIZE];
};

static struct table_key table_key(struct board board, int day)
{
    struct table_key key = { .day = day };

    copy_text(key.game, sizeof(key.game), board.game);
    copy_text(key.difficulty, sizeof(key.difficulty), board.difficulty);
    return key;
}

static int find_table(const struct cache *cache, const struct table_key *key)
{
    for (int i = 0; i < cache->scores.count; i++) {
        const struct table_key *other = &cache->scores.tables[i].key;

        if (other->day == key->day && strcmp(other->game, key->game) == 0 &&
            strcmp(other->difficulty, key->difficulty) == 0)
            return i;
    }
    return -1;
}

/* Days pile up only while there is no database to read afresh. */
static void drop_oldest_day(struct cache *cache)
{
    struct cached_table *tables = cache->scores.tables;
    int last = --cache->scores.count, oldest = 0;

    while (oldest < last && tables[oldest].key.day == ALL_TIME)
        oldest++;
    memmove(&tables[oldest], &tables[oldest + 1], (last - oldest) * sizeof(*tables));
}

static struct score_table *ensure_table(struct cache *cache, const struct table_key *key)
{
    int index = find_table(cache, key);

    if (index < 0) {
        if (cache->scores.count == MAX_CACHED_TABLES)
            drop_oldest_day(cache);
        index = cache->scores.count++;
        cache->scores.tables[index] = (struct cached_table){ .key = *key };
    }
    return &cache->scores.tables[index].table;
}

static bool beats(const struct score *a, const struct score *b)
{
    return a->value != b->value ? a->value > b->value : a->tie_break < b->tie_break;
}

/* It goes below its equals, which came before it. */
static void rank(struct score_table *table, const struct score *score)
{
    int row = table->count;

    while (row > 0 && beats(score, &table->rows[row - 1]))
        row--;
    if (row == TABLE_ROWS)
        return;
    table->count = min_int(table->count + 1, TABLE_ROWS);
    memmove(&table->rows[row + 1], &table->rows[row], (table->count - 1 - row) * sizeof(*score));
    table->rows[row] = *score;
}

static void apply_score(struct cache *cache, const void *data)
{
    const struct new_score *entry = data;
    struct table_key all_time = entry->key;
    int64_t id = entry->score.id, *last_id = &cache->scores.last_id;

    all_time.day = ALL_TIME;
    rank(ensure_table(cache, &all_time), &entry->score);
    rank(ensure_table(cache, &entry->key), &entry->score);
    *last_id = id > *last_id && id < FIRST_RANDOM_ID ? id : *last_id + 1;
}

static int save_score(sqlite3 *db, const void *data)
{
    const struct new_score *entry = data;
    const struct score *score = &entry->score;
    int result = sql_run(db, "INSERT OR IGNORE INTO boards (game, difficulty) VALUES (?, ?)",
                         SQL_VALUES(SQL_TEXT(entry->key.game), SQL_TEXT(entry->key.difficulty)));

    if (result != SQLITE_OK)
        return result;
    /* Another program may have taken the row since: that makes the id an alias too. */
    return sql_run(db,
                   "INSERT INTO scores (id, alias, board, value, tie_break, at, day) "
                   "SELECT iif(free, ?1, NULL), iif(free, NULL, ?1), id, ?3, ?4, ?5, ?6 "
                   "FROM boards, (SELECT ?1 < ?2 AND ?1 > ifnull(max(id), 0) AS free FROM scores) "
                   "WHERE retired = 0 AND game = ?7 AND difficulty = ?8",
                   SQL_VALUES(SQL_INT(score->id), SQL_INT(FIRST_RANDOM_ID), SQL_INT(score->value),
                              SQL_INT(score->tie_break), SQL_INT(score->at),
                              SQL_INT(entry->key.day), SQL_TEXT(entry->key.game),
                              SQL_TEXT(entry->key.difficulty)));
}

static int64_t next_id(struct store *store)
{
    const struct cache *cache = store_begin_read(store);
    int64_t id = cache->scores.last_id + 1;

    if (cache->unread) {
        sqlite3_randomness(sizeof(id), &id);
        id = FIRST_RANDOM_ID | (id & (FIRST_RANDOM_ID - 1));
    }
    store_end_read(store);
    return id;
}

int64_t store_add_score(struct store *store, struct board board, const struct score *score)
{
    static const struct write_kind kind = { sizeof(struct new_score), apply_score, save_score };
    struct new_score entry = {
        .key = table_key(board, store_turn_to_day(store, score->at)),
        .score = { next_id(store), score->value, score->tie_break, score->at, "" },
    };

    store_write(store, &kind, &entry);
    return entry.score.id;
}

static void apply_name(struct cache *cache, const void *data)
{
    const struct new_name *entry = data;

    for (int i = 0; i < cache->scores.count; i++) {
        struct score_table *table = &cache->scores.tables[i].table;
        int row = score_table_find(table, entry->id);

        if (row >= 0)
            copy_text(table->rows[row].name, SCORE_NAME_SIZE, entry->name);
    }
}

static int save_name(sqlite3 *db, const void *data)
{
    const struct new_name *entry = data;

    return sql_run(db, "UPDATE scores SET name = ?2 WHERE id = " SCORE_ROW,
                   SQL_VALUES(SQL_INT(entry->id), SQL_TEXT(entry->name)));
}

void store_name_score(struct store *store, int64_t id, const char *name)
{
    static const struct write_kind kind = { sizeof(struct new_name), apply_name, save_name };
    struct new_name entry = { .id = id };

    copy_text(entry.name, sizeof(entry.name), name);
    store_write(store, &kind, &entry);
}

void store_read_table(struct store *store, struct board board, enum period period, int64_t now,
                      struct score_table *table)
{
    int day = period == PERIOD_TODAY ? store_turn_to_day(store, now) : ALL_TIME;
    struct table_key key = table_key(board, day);
    const struct cache *cache = store_begin_read(store);
    int index = find_table(cache, &key);

    *table = index < 0 ? (struct score_table){ 0 } : cache->scores.tables[index].table;
    store_end_read(store);
}

static int read_score(sqlite3_stmt *row, void *table)
{
    struct score score = {
        .id = sqlite3_column_int64(row, 0),
        .value = sqlite3_column_int(row, 1),
        .tie_break = sqlite3_column_int(row, 2),
        .at = sqlite3_column_int64(row, 3),
    };

    copy_text(score.name, sizeof(score.name), sql_text(row, 4));
    rank(table, &score);
    return SQLITE_OK;
}

#define TOP_ROWS(condition)                                                                        \
    "SELECT ifnull(alias, id), value, tie_break, at, name FROM scores WHERE " condition            \
    " AND hidden = 0 ORDER BY value DESC, tie_break, id LIMIT ?3"

/* Each query reads ten entries of an index, however many scores there are. */
static int load_table(sqlite3_stmt *board_row, struct cache *cache, int day)
{
    struct board board = { sql_text(board_row, 1), sql_text(board_row, 2) };
    struct table_key key = table_key(board, day);

    if (find_table(cache, &key) >= 0)
        return SQLITE_OK;
    return sql_each(
        sqlite3_db_handle(board_row),
        day == ALL_TIME ? TOP_ROWS("board = ?1") : TOP_ROWS("board = ?1 AND day = ?2"),
        SQL_VALUES(SQL_INT(sqlite3_column_int64(board_row, 0)), SQL_INT(day), SQL_INT(TABLE_ROWS)),
        read_score, ensure_table(cache, &key));
}

/* The latest day is the one that a clock without a battery jumps to when the network sets it. */
static int read_board(sqlite3_stmt *row, void *context)
{
    struct cache *cache = context;
    const int days[] = { ALL_TIME, cache->today, sqlite3_column_int(row, 3) };
    int result = SQLITE_OK;

    for (size_t i = 0; result == SQLITE_OK && i < ARRAY_LEN(days); i++)
        result = load_table(row, cache, days[i]);
    return result;
}

int scores_load(sqlite3 *db, struct cache *cache)
{
    int result = sql_integer(db, "SELECT max(id) FROM scores", NULL, &cache->scores.last_id);

    if (result != SQLITE_OK)
        return result;
    return sql_each(db,
                    "SELECT id, game, difficulty, "
                    "(SELECT max(day) FROM scores WHERE board = boards.id) "
                    "FROM boards WHERE retired = 0",
                    NULL, read_board, cache);
}
