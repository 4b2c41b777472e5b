#include "base/calibration.h"
#include "base/rng.h"
#include "support/test.h"

enum { TARGETS = 5 };

static const struct vec targets[TARGETS] = {
    { 0.1f, 0.1f }, { 0.9f, 0.1f }, { 0.9f, 0.9f }, { 0.1f, 0.9f }, { 0.5f, 0.5f },
};

/* From the screen to what a badly mounted panel reports: turned, mirrored, inset and skewed. */
static struct calibration random_fault(struct rng *rng)
{
    float angle = (float)rng_below(rng, 4) * TURN / 4;
    float mirror = rng_chance(rng, 0.5f) ? -1 : 1;
    struct vec x = vec_polar(angle + rng_between(rng, -0.1f, 0.1f), rng_between(rng, 0.06f, 1.2f));
    struct vec y = vec_polar(angle + TURN / 4, mirror * rng_between(rng, 0.06f, 1.2f));

    return (struct calibration){ { x.x, y.x, rng_between(rng, 0, 1), x.y, y.y,
                                   rng_between(rng, 0, 1) } };
}

TEST(any_affine_fault_comes_right_within_a_hundredth_despite_unsteady_fingers)
{
    struct rng rng = rng_seed(1);

    for (int round = 0; round < 2000; round++) {
        struct calibration fault = random_fault(&rng), fit;
        struct vec raw[TARGETS];

        for (int i = 0; i < TARGETS; i++) {
            struct vec finger = rng_point(&rng, box_at(targets[i], 0.008f, 0.008f));

            raw[i] = calibration_apply(&fault, finger);
        }
        assert_true(calibration_fit(raw, targets, TARGETS, &fit));

        struct vec place = rng_point(&rng, box_of(vec(1, 1)));
        struct vec read = calibration_apply(&fit, calibration_apply(&fault, place));

        assert_true(vec_distance(read, place) < 0.01f);
    }
}

TEST(points_that_settle_nothing_or_disagree_are_refused)
{
    static const struct vec bad[][TARGETS] = {
        { { 0.5f, 0.5f }, { 0.5f, 0.5f }, { 0.5f, 0.5f }, { 0.5f, 0.5f }, { 0.5f, 0.5f } },
        { { 0.1f, 0.3f }, { 0.9f, 0.3f }, { 0.9f, 0.301f }, { 0.1f, 0.301f }, { 0.5f, 0.3f } },
        { { 0.1f, 0.1f }, { 0.9f, 0.1f }, { 0.1f, 0.9f }, { 0.9f, 0.9f }, { 0.5f, 0.5f } },
        { { 0.1f, 0.1f }, { 0.9f, 0.1f }, { 0.9f, 0.9f }, { 0.1f, 0.9f }, { 0.56f, 0.5f } },
        { { 0.1f, 0.1f }, { 0.9f, 0.1f }, { 0.9f, 0.9f }, { 0.1f, 0.9f }, { NAN, 0.5f } },
    };
    struct calibration kept = { { 1, 2, 3, 4, 5, 6 } };

    for (size_t i = 0; i < ARRAY_LEN(bad); i++)
        assert_false(calibration_fit(bad[i], targets, TARGETS, &kept));
    assert_false(calibration_fit(targets, bad[0], TARGETS, &kept));
    assert_false(calibration_fit(targets, targets, 2, &kept));
    assert_near(kept.matrix[5], 6, 0);
}

TEST(a_matrix_reads_in_the_order_that_libinput_gives_it)
{
    struct calibration quarter_turn;

    assert_true(calibration_parse(" 0 -1 1  1 0 0.0\n", &quarter_turn));
    assert_near(calibration_apply(&quarter_turn, vec(0.1f, 0.3f)).x, 0.7, 1e-6);
    assert_near(calibration_apply(&quarter_turn, vec(0.1f, 0.3f)).y, 0.1, 1e-6);
}

TEST(a_matrix_is_six_finite_numbers)
{
    static const char *const bad[] = { "", "1 0 0 0 1", "1 0 0 0 1 0 0", "1,0,0,0,1,0",
                                       "1 0 0 0 nan 0" };
    struct calibration kept = CALIBRATION_NONE;

    for (size_t i = 0; i < ARRAY_LEN(bad); i++)
        assert_false(calibration_parse(bad[i], &kept));
    assert_memory_equal(&kept, &CALIBRATION_NONE, sizeof(kept));
}
