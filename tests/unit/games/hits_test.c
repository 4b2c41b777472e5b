#include "base/rng.h"
#include "games/hits.h"
#include "support/test.h"

static const struct step ORIGIN = { 0 };
static const struct vec SIZE = { 40, 20 };

TEST(edges_that_only_touch_do_not_meet)
{
    for (int swept = 0; swept <= 1; swept++) {
        assert_false(circles_meet(swept, standing_at(vec(30, 40)), 20, ORIGIN, 30));
        assert_true(circles_meet(swept, standing_at(vec(30, 39.9f)), 20, ORIGIN, 30));
        assert_false(boxes_meet(swept, standing_at(vec(39, 20)), SIZE, ORIGIN, SIZE));
        assert_true(boxes_meet(swept, standing_at(vec(39, 19.9f)), SIZE, ORIGIN, SIZE));
        assert_false(circle_meets_box(swept, standing_at(vec(23, 14)), 5, ORIGIN, SIZE));
        assert_true(circle_meets_box(swept, standing_at(vec(23, 13.9f)), 5, ORIGIN, SIZE));
    }
}

TEST(only_a_swept_test_sees_two_things_pass_through_each_other)
{
    struct step east = { { -100, 0 }, { 100, 0 } };
    struct step south = { { 0, -100 }, { 0, 100 } };

    for (int swept = 0; swept <= 1; swept++) {
        assert_int_equal(circles_meet(swept, east, 5, south, 5), swept);
        assert_int_equal(boxes_meet(swept, east, SIZE, south, SIZE), swept);
        assert_int_equal(circle_meets_box(swept, east, 5, south, SIZE), swept);
    }
}

TEST(one_that_follows_in_the_tracks_of_another_does_not_meet_it)
{
    struct step leader = { { 0, 0 }, { 200, 0 } };
    struct step follower = { { -100, 0 }, { 100, 0 } };

    assert_false(circles_meet(true, leader, 30, follower, 30));
}

TEST(a_swept_circle_meets_a_box_when_some_place_on_its_way_overlaps_it)
{
    struct box box = { .size = SIZE };
    struct rng rng = rng_seed(1);

    for (int trial = 0; trial < 2000; trial++) {
        struct step step = { rng_point(&rng, box_grow(box, 50)),
                             rng_point(&rng, box_grow(box, 50)) };
        float nearest = INFINITY;

        for (int i = 0; i <= 200; i++) {
            struct vec at = vec_lerp(step.before, step.at, (float)i / 200);

            nearest = fminf(nearest, vec_distance(at, box_clamp(box, at)));
        }
        if (fabsf(nearest - 15) > 0.5f)
            assert_int_equal(circle_meets_box(true, step, 15, ORIGIN, SIZE), nearest < 15);
    }
}
