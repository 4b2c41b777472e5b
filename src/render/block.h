/*
 * Arithmetic on eight premultiplied 0xAARRGGBB pixels at a time, rounded exactly
 * as pixman rounds. The compiler turns it into SSE2, AVX2 or NEON.
 */
#pragma once

#include <string.h>

#include "base/util.h"
#include "scene/color.h"

enum { BLOCK = 8, CACHE_LINE = 64 };

/* Passed by address, since the ABI for passing one by value depends on the processor. */
typedef uint32_t block __attribute__((vector_size(4 * BLOCK), aligned(4), may_alias));
typedef uint16_t block_halves __attribute__((vector_size(4 * BLOCK)));

#define INLINE static inline __attribute__((always_inline))

/* Marks a static function for a second, wider copy, which the loader picks where it can run. */
#ifdef __x86_64__
#define VECTORISED __attribute__((target_clones("avx2", "default")))
#else
#define VECTORISED
#endif

static inline int blocks_for(int pixels)
{
    return (pixels + BLOCK - 1) / BLOCK;
}

/* The next start of a cache line, from `address` on. */
static inline void *on_cache_line(void *address)
{
    return (char *)address + -(uintptr_t)address % CACHE_LINE;
}

INLINE bool block_is_zero(const block *bits)
{
    typedef uint64_t half __attribute__((vector_size(2 * BLOCK)));
    half halves[2];

    memcpy(halves, bits, sizeof(halves));
    halves[0] |= halves[1];
    return !(halves[0][0] | halves[0][1]);
}

/* Multiplies each pixel by its factor, where 255 stands for 1. */
INLINE void block_scale(block *pixels, const block *factors)
{
    block_halves factor = (block_halves)(*factors | *factors << 16);
    block_halves low = ((block_halves)*pixels & 0xff) * factor + 128;
    block_halves high = ((block_halves)*pixels >> 8) * factor + 128;

    *pixels = (block)((low + (low >> 8)) >> 8 | ((high + (high >> 8)) & 0xff00));
}

INLINE void block_over(block *below, const block *above)
{
    block showing = ~*above >> 24;
    block pixels = *below;

    block_scale(&pixels, &showing);
    *below = pixels + *above;
}

/* Moves each pixel towards `to` by its share, out of 256. */
INLINE void block_mix(block *from, const block *to, const block *shares)
{
    block_halves share = (block_halves)(*shares | *shares << 16);
    block_halves rest = 256 - share;
    block_halves a = (block_halves)*from;
    block_halves b = (block_halves)*to;

    *from = (block)(((a & 0xff) * rest + (b & 0xff) * share + 128) >> 8 |
                    (((a >> 8) * rest + (b >> 8) * share + 128) & 0xff00));
}

INLINE void block_premultiply(block *pixels)
{
    block alpha = *pixels >> 24;

    *pixels |= 0xff000000;
    block_scale(pixels, &alpha);
}

static inline uint32_t premultiplied(color straight)
{
    block pixels = { straight };

    block_premultiply(&pixels);
    return pixels[0];
}
