#include "render/cache.h"

#include <stdlib.h>
#include <sys/queue.h>

enum { BUCKETS = 2048, REPRIEVES = 3 };

struct entry {
    uint64_t key;
    uint64_t used_in; /* the round; a later one for what was made ahead */
    void *value;
    size_t size;
    int reprieves;
    LIST_ENTRY(entry) in_bucket;
    TAILQ_ENTRY(entry) by_use;
};

struct cache {
    size_t budget;
    size_t size, reserved; /* the one includes the other */
    uint64_t round;
    TAILQ_HEAD(, entry) oldest_first;
    LIST_HEAD(, entry) buckets[BUCKETS];
};

struct cache *cache_create(size_t budget)
{
    struct cache *cache = allocate(1, sizeof(*cache));

    cache->budget = budget;
    cache->round = 1;
    TAILQ_INIT(&cache->oldest_first);
    return cache;
}

static void unlink_entry(struct cache *cache, struct entry *entry)
{
    TAILQ_REMOVE(&cache->oldest_first, entry, by_use);
    LIST_REMOVE(entry, in_bucket);
    cache->size -= entry->size;
}

static void link_entry(struct cache *cache, struct entry *entry)
{
    entry->used_in = cache->round;
    LIST_INSERT_HEAD(&cache->buckets[entry->key % BUCKETS], entry, in_bucket);
    TAILQ_INSERT_TAIL(&cache->oldest_first, entry, by_use);
    cache->size += entry->size;
}

static void discard(struct cache *cache, struct entry *entry)
{
    unlink_entry(cache, entry);
    free(entry->value);
    free(entry);
}

static void move_to_back(struct cache *cache, struct entry *entry)
{
    TAILQ_REMOVE(&cache->oldest_first, entry, by_use);
    TAILQ_INSERT_TAIL(&cache->oldest_first, entry, by_use);
}

/* Spares what has been used in round `since` or later. */
static void trim(struct cache *cache, size_t size, uint64_t since)
{
    struct entry *entry = TAILQ_FIRST(&cache->oldest_first);

    for (struct entry *next; entry && cache->size > size; entry = next) {
        next = TAILQ_NEXT(entry, by_use);
        if (entry->used_in >= since)
            continue;
        if (entry->reprieves-- > 0 && next)
            move_to_back(cache, entry);
        else
            discard(cache, entry);
    }
}

void cache_destroy(struct cache *cache)
{
    if (!cache)
        return;
    trim(cache, 0, UINT64_MAX);
    free(cache);
}

static struct entry *find_entry(const struct cache *cache, uint64_t key)
{
    struct entry *entry = LIST_FIRST(&cache->buckets[key % BUCKETS]);

    while (entry && entry->key != key)
        entry = LIST_NEXT(entry, in_bucket);
    return entry;
}

void *cache_find(struct cache *cache, uint64_t key)
{
    struct entry *entry = find_entry(cache, key);

    if (!entry)
        return NULL;
    if (entry->used_in < cache->round) {
        entry->used_in = cache->round;
        move_to_back(cache, entry);
    }
    return entry->value;
}

void *cache_add(struct cache *cache, uint64_t key, void *value, size_t size)
{
    struct entry *entry = allocate(1, sizeof(*entry));

    *entry = (struct entry){ .key = key, .value = value, .size = size + sizeof(*entry) };
    link_entry(cache, entry);
    /* What the last round used, this one probably will. */
    trim(cache, cache->budget, cache->round - 1);
    return value;
}

void cache_move(struct cache *into, struct cache *from, int rounds_ahead)
{
    for (struct entry *entry = TAILQ_FIRST(&from->oldest_first), *next; entry; entry = next) {
        next = TAILQ_NEXT(entry, by_use);
        if (find_entry(into, entry->key)) {
            discard(from, entry);
        } else {
            unlink_entry(from, entry);
            link_entry(into, entry);
            entry->used_in += rounds_ahead;
        }
    }
}

void cache_favour(struct cache *cache, uint64_t key)
{
    struct entry *entry = find_entry(cache, key);

    if (entry)
        entry->reprieves = REPRIEVES;
}

void cache_drop(struct cache *cache, uint64_t key)
{
    struct entry *entry = find_entry(cache, key);

    if (entry)
        discard(cache, entry);
}

void cache_release(struct cache *cache)
{
    trim(cache, cache->budget, cache->round);
    cache->round++;
}

void cache_reserve(struct cache *cache, size_t size)
{
    cache->size += size - cache->reserved;
    cache->reserved = size;
    if (size == 0)
        return;
    for (struct entry *entry = TAILQ_FIRST(&cache->oldest_first); entry;
         entry = TAILQ_NEXT(entry, by_use))
        entry->reprieves = 0;
    trim(cache, cache->budget, cache->round - 1);
}

bool cache_is_over_budget(const struct cache *cache)
{
    return cache->size > cache->budget;
}
