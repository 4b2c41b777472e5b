#include "base/rng.h"

uint64_t rng_next(struct rng *rng)
{
    uint64_t z = rng->state += 0x9e3779b97f4a7c15;

    z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
    z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
    return z ^ (z >> 31);
}

int rng_below(struct rng *rng, int limit)
{
    return (int)(((rng_next(rng) >> 32) * (uint64_t)limit) >> 32);
}

float rng_between(struct rng *rng, float low, float high)
{
    return lerp(low, high, (float)(rng_next(rng) >> 40) / (1 << 24));
}

bool rng_chance(struct rng *rng, float probability)
{
    return rng_between(rng, 0, 1) < probability;
}

struct vec rng_point(struct rng *rng, struct box within)
{
    float x = rng_between(rng, box_left(within), box_right(within));
    float y = rng_between(rng, box_top(within), box_bottom(within));

    return vec(x, y);
}
