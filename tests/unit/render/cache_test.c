#include "render/cache.h"
#include "support/test.h"

enum { SIZE = 1000, ROOM_FOR_THREE = 3500 };

static void use(struct cache *cache, uint64_t key)
{
    if (!cache_find(cache, key))
        cache_add(cache, key, allocate(1, SIZE), SIZE);
}

TEST(the_longest_unused_goes_first)
{
    static const uint64_t keys[] = { 1, 2, 3, 1, 4 };
    struct cache *cache = cache_create(ROOM_FOR_THREE);

    for (size_t i = 0; i < ARRAY_LEN(keys); i++) {
        use(cache, keys[i]);
        cache_release(cache);
        assert_false(cache_is_over_budget(cache));
    }
    assert_null(cache_find(cache, 2));
    assert_non_null(cache_find(cache, 1));
    assert_non_null(cache_find(cache, 3));
    assert_non_null(cache_find(cache, 4));
    cache_destroy(cache);
}

TEST(what_a_round_uses_is_kept_even_over_budget)
{
    struct cache *cache = cache_create(ROOM_FOR_THREE);

    for (uint64_t key = 0; key < 10; key++)
        use(cache, key << 32);
    cache_release(cache);
    for (uint64_t key = 0; key < 10; key++)
        assert_non_null(cache_find(cache, key << 32));
    cache_release(cache);
    cache_release(cache);
    assert_false(cache_is_over_budget(cache));
    cache_destroy(cache);
}

TEST(a_favoured_value_outlasts_newer_ones_but_not_for_ever)
{
    for (uint64_t others = 4; others <= 40; others *= 10) {
        struct cache *cache = cache_create(ROOM_FOR_THREE);

        use(cache, 0);
        cache_favour(cache, 0);
        for (uint64_t key = 1; key <= others; key++) {
            use(cache, key);
            cache_release(cache);
        }
        assert_int_equal(cache_find(cache, 0) != NULL, others == 4);
        cache_destroy(cache);
    }
}

TEST(moving_empties_one_cache_and_leaves_the_other_its_own_values)
{
    struct cache *into = cache_create(ROOM_FOR_THREE), *from = cache_create(ROOM_FOR_THREE);
    const void *own = cache_add(into, 1, allocate(1, SIZE), SIZE);

    use(from, 1);
    use(from, 2);
    cache_move(into, from, 0);
    assert_ptr_equal(cache_find(into, 1), own);
    assert_non_null(cache_find(into, 2));
    assert_null(cache_find(from, 1));
    assert_null(cache_find(from, 2));
    cache_destroy(from);
    cache_destroy(into);
}

TEST(what_is_made_ahead_outlasts_newer_values_until_its_time_is_up)
{
    for (int rounds = 4; rounds <= 8; rounds += 4) {
        struct cache *into = cache_create(ROOM_FOR_THREE), *from = cache_create(ROOM_FOR_THREE);

        use(from, 0);
        cache_move(into, from, 5);
        for (int key = 1; key <= rounds; key++) {
            use(into, key);
            cache_release(into);
        }
        assert_int_equal(cache_find(into, 0) != NULL, rounds == 4);
        assert_false(cache_is_over_budget(into));
        cache_destroy(from);
        cache_destroy(into);
    }
}

TEST(room_set_aside_is_taken_from_the_oldest_until_it_is_given_back)
{
    struct cache *cache = cache_create(ROOM_FOR_THREE);

    for (uint64_t key = 1; key <= 3; key++) {
        use(cache, key);
        cache_favour(cache, 1);
        cache_release(cache);
    }
    cache_reserve(cache, SIZE);
    assert_null(cache_find(cache, 1));
    cache_reserve(cache, 0);
    use(cache, 4);
    assert_non_null(cache_find(cache, 2));
    cache_reserve(cache, 9 * SIZE);
    cache_destroy(cache);
}

TEST(a_dropped_value_frees_its_share)
{
    struct cache *cache = cache_create(SIZE / 2);

    use(cache, 7);
    cache_drop(cache, 8);
    assert_true(cache_is_over_budget(cache));
    cache_drop(cache, 7);
    assert_null(cache_find(cache, 7));
    assert_false(cache_is_over_budget(cache));
    cache_destroy(cache);
}
