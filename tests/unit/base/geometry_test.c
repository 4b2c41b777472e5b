#include "support/test.h"

#include "base/geometry.h"
#include "base/rng.h"

TEST(edges_that_only_touch_do_not_hit)
{
    assert_false(circles_overlap(vec(0, 0), 32, vec(64, 0), 32));
    assert_true(circles_overlap(vec(0, 0), 32, vec(63.9f, 0), 32));
    assert_false(boxes_overlap(box_at(vec(0, 0), 48, 48), box_at(vec(96, 0), 144, 48)));
    assert_false(boxes_overlap(box_at(vec(0, 0), 48, 48), box_at(vec(0, 48), 144, 48)));
    assert_true(boxes_overlap(box_at(vec(0, 0), 48, 48), box_at(vec(95.9f, 47.9f), 144, 48)));
    assert_false(path_enters_box(vec(0, 10), vec(100, 10), box_edges(20, 10, 40, 30), NULL));
}

TEST(walking_toward_a_point_stops_on_it)
{
    struct vec arrived = vec_toward(vec(5, 5), vec(5, 5), 2);

    assert_near(vec_distance(arrived, vec(5, 5)), 0, 0);
    assert_near(vec_toward(vec(0, 0), vec(30, 40), 5).y, 4, 1e-5);
}

TEST(a_path_meets_whatever_a_walk_along_it_meets)
{
    struct rng rng = rng_seed(1);
    struct box world = box_edges(0, 0, 100, 100);

    for (int trial = 0; trial < 2000; trial++) {
        struct vec from = rng_point(&rng, world);
        struct vec to = rng_point(&rng, world);
        struct box box = box_at(rng_point(&rng, world), 30, 20);
        float nearest = INFINITY;
        bool entered = false;

        for (int step = 0; step <= 500; step++) {
            struct vec at = vec_lerp(from, to, (float)step / 500);

            nearest = fminf(nearest, vec_distance(at, box.centre));
            entered |= box_contains(box, at);
        }
        assert_near(path_distance(from, to, box.centre), nearest, 0.2);
        assert_true(!entered || path_enters_box(from, to, box, NULL));
        assert_true(entered || !path_enters_box(from, to, box_grow(box, -0.3f), NULL));
    }
}
