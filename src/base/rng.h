/* Seeded random numbers (SplitMix64): the same seed gives the same series on every machine. */
#pragma once

#include "base/geometry.h"

struct rng {
    uint64_t state;
};

static inline struct rng rng_seed(uint64_t seed)
{
    return (struct rng){ seed };
}

uint64_t rng_next(struct rng *rng);
/* From 0 to limit - 1. */
int rng_below(struct rng *rng, int limit);
float rng_between(struct rng *rng, float low, float high);
bool rng_chance(struct rng *rng, float probability);
struct vec rng_point(struct rng *rng, struct box within);
