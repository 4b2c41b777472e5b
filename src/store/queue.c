#include "store/queue.h"

#include <stdlib.h>
#include <string.h>

#include "store/sql.h"

bool queue_push(struct queue *queue, const struct write_kind *kind, const void *data)
{
    if (queue->last - queue->forgotten == QUEUE_CAPACITY)
        return false;

    struct write *write = allocate(1, sizeof(*write) + kind->size);
    write->kind = kind;
    if (kind->size)
        memcpy(write->data, data, kind->size);
    queue->ring[++queue->last % QUEUE_CAPACITY] = write;
    return true;
}

const struct write *queue_get(const struct queue *queue, int64_t number)
{
    return number > queue->forgotten ? queue->ring[number % QUEUE_CAPACITY] : NULL;
}

void queue_forget(struct queue *queue, int64_t up_to)
{
    while (queue->forgotten < up_to)
        free(queue->ring[++queue->forgotten % QUEUE_CAPACITY]);
}

int queue_last_saved(sqlite3 *db, int64_t run, int64_t *number)
{
    return sql_integer(db, "SELECT number FROM last_write WHERE run = ?", SQL_VALUES(SQL_INT(run)),
                       number);
}

int queue_save(const struct queue *queue, sqlite3 *db, int64_t run, int64_t last, bool *changed)
{
    int64_t saved;
    int result = queue_last_saved(db, run, &saved);

    if (result != SQLITE_OK || saved >= last)
        return result;
    while (result == SQLITE_OK && saved < last) {
        const struct write *write = queue_get(queue, ++saved);

        if (write)
            result = write->kind->save(db, write->data);
    }
    if (result != SQLITE_OK)
        return result;
    if (changed)
        *changed = true;
    return sql_run(db, "REPLACE INTO last_write (rowid, run, number) VALUES (1, ?, ?)",
                   SQL_VALUES(SQL_INT(run), SQL_INT(saved)));
}
