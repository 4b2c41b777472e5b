#include "support/test.h"

#include "games/steering.h"

static const struct box field = { { 640, 360 }, { 1280, 720 } };
static const struct game_input far_right = { .pointing = true, .pointer = { 1100, 100 } };

TEST(each_tick_closes_one_nth_of_the_gap_up_to_a_top_speed)
{
    struct vec at = vec(100, 100);

    assert_near(steer(at, &far_right, (struct steering){ .follow = 1 }, field).x, 1100, 0);
    assert_near(steer(at, &far_right, (struct steering){ .follow = 4 }, field).x, 350, 0);
    assert_near(steer(at, &far_right, (struct steering){ 4, .top_speed = 9 }, field).x, 109, 1e-4);
}

TEST(keys_are_no_faster_on_the_diagonal_and_stop_at_the_edge)
{
    struct game_input up_left = { .stick = { -1, -1 } };
    struct steering steering = { .follow = 1, .key_speed = 10 };

    assert_near(vec_distance(steer(vec(50, 50), &up_left, steering, field), vec(50, 50)), 10, 1e-4);
    assert_true(vec_is_zero(steer(vec(3, 3), &up_left, steering, field)));
}
