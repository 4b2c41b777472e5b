/*
 * Hashes that stand for what they hash: at 64 bits, a kiosk would run for
 * millions of years before taking one picture for another.
 */
#pragma once

#include <string.h>

#include "base/geometry.h"

static inline uint64_t hash_word(uint64_t hash, uint64_t word)
{
    hash = (hash + UINT64_C(0x9e3779b97f4a7c15)) * UINT64_C(0xbf58476d1ce4e5b9);
    hash = (hash ^ hash >> 32 ^ word) * UINT64_C(0x94d049bb133111eb);
    return hash ^ hash >> 29;
}

static inline uint64_t hash_ints(uint64_t hash, int a, int b)
{
    return hash_word(hash, (uint64_t)(uint32_t)a << 32 | (uint32_t)b);
}

static inline uint64_t hash_floats(uint64_t hash, float a, float b)
{
    uint64_t word;

    memcpy(&word, (float[]){ a, b }, sizeof(word));
    return hash_word(hash, word);
}

static inline uint64_t hash_rect(uint64_t hash, struct rect rect)
{
    return hash_ints(hash_ints(hash, rect.x, rect.y), rect.width, rect.height);
}

static inline uint64_t hash_text(uint64_t hash, const char *text)
{
    size_t left = strlen(text);
    uint64_t word;

    for (; left >= sizeof(word); left -= sizeof(word), text += sizeof(word)) {
        memcpy(&word, text, sizeof(word));
        hash = hash_word(hash, word);
    }
    for (word = 0; left > 0; left--)
        word = word << 8 | (unsigned char)*text++;
    return hash_word(hash, word);
}
