/* Keeps what was costly to make, by hash, and drops the longest unused when over budget. */
#pragma once

#include "base/util.h"

struct cache;

struct cache *cache_create(size_t budget);
void cache_destroy(struct cache *cache);

/* What is found or added stays valid, even over budget, until a round ends without using it. */
void *cache_find(struct cache *cache, uint64_t key);
/* Takes over `value`, which is one allocation of `size` bytes, and returns it. */
void *cache_add(struct cache *cache, uint64_t key, void *value, size_t size);
/*
 * Empties one cache into another, which keeps its own value where both have a key.
 * What arrives counts as used until so many rounds ahead.
 */
void cache_move(struct cache *into, struct cache *from, int rounds_ahead);
/* Lets a value that is dear to make again stay unused several times as long. */
void cache_favour(struct cache *cache, uint64_t key);
/* Frees one value at once. */
void cache_drop(struct cache *cache, uint64_t key);
/* Ends a round of use, and trims what that round did not use. */
void cache_release(struct cache *cache);
/* Sets so much of the budget aside for a change of scene, and forgets favourites. 0 ends that. */
void cache_reserve(struct cache *cache, size_t size);

bool cache_is_over_budget(const struct cache *cache);
