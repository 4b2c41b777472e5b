#include "store/queue.h"

#include <stdlib.h>
#include <string.h>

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
