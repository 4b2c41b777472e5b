#include "display/pacer.h"

#include "base/rng.h"
#include "support/test.h"

static const int rates_mhz[] = { 30000, 50000, 59940, 60000, 75000, 144000 };

/* A screen and a machine. Times are in microseconds. */
struct rig {
    struct pacer pacer;
    struct rng rng;
    double period, phase;
    usec deadline; /* how long before a blank the driver needs the flip */
    usec jitter;   /* of the driver's stamps */
    bool no_vblank;
    usec now;
};

struct run {
    int missed;
    usec shortest_step, longest_step; /* of shown_at */
    double mean_lag;                  /* from a random input to its flip, in refreshes */
};

static struct rig rig_at(int refresh_mhz)
{
    usec now = 1000 * USEC_PER_SECOND;

    return (struct rig){
        .pacer = pacer_start(refresh_mhz, now),
        .rng = rng_seed(1),
        .period = 1e9 / refresh_mhz,
        .phase = 4321,
        .deadline = 700,
        .now = now,
    };
}

/* Returns when the frame was really seen. */
static usec flip(struct rig *rig)
{
    if (rig->no_vblank) {
        pacer_shown(&rig->pacer, 0, rig->now);
        return rig->now;
    }

    double blanks = ceil(((double)(rig->now + rig->deadline) - rig->phase) / rig->period);

    rig->now = (usec)(rig->phase + blanks * rig->period);
    pacer_shown(&rig->pacer, rig->now + rng_below(&rig->rng, (int)rig->jitter + 1), rig->now);
    return rig->now;
}

static struct run play(struct rig *rig, int frames, int least_cost, int most_cost)
{
    struct run run = { .shortest_step = INT64_MAX };
    usec previous = 0;

    for (int i = 0; i < frames; i++) {
        struct frame_slot slot = pacer_next(&rig->pacer, rig->now);
        usec step = slot.shown_at - previous;

        assert_true(slot.start_at >= rig->now && slot.start_at <= slot.shown_at);
        rig->now = slot.start_at + least_cost + rng_below(&rig->rng, most_cost - least_cost + 1);
        pacer_presented(&rig->pacer, rig->now);

        usec seen = flip(rig);

        run.missed += (double)(seen - slot.shown_at) > rig->period / 2;
        run.mean_lag += (0.5 + (double)(seen - slot.start_at) / rig->period) / frames;
        if (previous && step < run.shortest_step)
            run.shortest_step = step;
        if (previous && step > run.longest_step)
            run.longest_step = step;
        previous = slot.shown_at;
    }
    return run;
}

static void settle(struct rig *rig, int cost)
{
    play(rig, 5, cost, cost);
}

TEST(a_frame_comes_once_a_refresh_at_every_rate)
{
    for (int i = 0; i < ARRAY_COUNT(rates_mhz); i++) {
        struct rig rig = rig_at(rates_mhz[i]);

        settle(&rig, 1000);

        struct run run = play(&rig, 2000, 200, 1000);

        assert_int_equal(run.missed, 0);
        assert_near(run.shortest_step, rig.period, 2);
        assert_near(run.longest_step, rig.period, 2);
    }
}

TEST(cheap_frames_lag_under_three_quarters_of_a_refresh)
{
    struct rig rig = rig_at(60000);

    settle(&rig, 500);

    struct run run = play(&rig, 10000, 300, 2000);

    assert_true(run.mean_lag <= 0.75);
    assert_int_equal(run.missed, 0);
}

TEST(costly_frames_start_earlier_after_one_miss_and_lag_recovers_afterwards)
{
    struct rig rig = rig_at(60000);

    settle(&rig, 500);
    assert_int_equal(play(&rig, 500, 9000, 9500).missed, 1);
    play(&rig, PACER_HISTORY, 500, 500);
    assert_true(play(&rig, 100, 500, 500).mean_lag <= 0.75);
}

TEST(the_margin_backs_off_for_a_driver_that_needs_flips_early)
{
    struct rig rig = rig_at(60000);

    rig.deadline = 6000;
    assert_true(play(&rig, 20, 1000, 1000).missed >= 2);

    struct run run = play(&rig, 30000, 1000, 1000);

    assert_true(run.missed < 30);
    assert_true(run.mean_lag < 1.05);

    rig.deadline = 700;
    play(&rig, 8000, 1000, 1000);
    assert_true(play(&rig, 100, 1000, 1000).mean_lag <= 0.75);
}

TEST(a_machine_too_slow_for_the_rate_keeps_a_steady_half_of_it)
{
    struct rig rig = rig_at(60000);

    settle(&rig, 24000);

    struct run run = play(&rig, 500, 20000, 24000);

    assert_int_equal(run.missed, 0);
    assert_near(run.shortest_step, 2 * rig.period, 2);
    assert_near(run.longest_step, 2 * rig.period, 2);
}

TEST(flips_that_return_at_once_are_paced_by_the_clock)
{
    struct rig rig = rig_at(60000);
    usec start = rig.now;

    rig.no_vblank = true;
    play(&rig, 600, 100, 12000);
    assert_near(rig.now - start, 10 * USEC_PER_SECOND, rig.period);
}

TEST(jittery_stamps_and_a_rate_that_is_slightly_off_still_give_smooth_steps)
{
    struct rig rig = rig_at(60000);

    rig.period = 1e9 / 59940;
    rig.jitter = 400;
    settle(&rig, 1000);

    struct run run = play(&rig, 5000, 1000, 1000);

    assert_int_equal(run.missed, 0);
    assert_near(run.shortest_step, rig.period, 80);
    assert_near(run.longest_step, rig.period, 80);
}

TEST(frames_that_draw_nothing_do_not_run_ahead_after_a_long_one)
{
    struct rig rig = rig_at(60000);

    play(&rig, 1, 300000, 300000);
    for (int i = 0; i < 50; i++) {
        struct frame_slot slot = pacer_next(&rig.pacer, rig.now);

        assert_true(slot.shown_at - slot.start_at <= rig.period + 1);
        rig.now = slot.start_at;
    }
}

TEST(a_stall_skips_whole_refreshes_instead_of_catching_up)
{
    struct pacer pacer = pacer_start(50000, 0);
    struct frame_slot before = pacer_next(&pacer, 0);
    struct frame_slot after = pacer_next(&pacer, 1005000);

    assert_int_equal(before.shown_at, 20000);
    assert_int_equal(after.shown_at, 1020000);
}

TEST(no_stamp_makes_time_run_back_or_stand_still)
{
    struct rng rng = rng_seed(7);
    struct pacer pacer = pacer_start(60000, 0);
    usec now = 0;
    usec previous = 0;

    for (int i = 0; i < 20000; i++) {
        struct frame_slot slot = pacer_next(&pacer, now);
        int spread = rng_chance(&rng, 0.5f) ? 40000 : 2000000000;

        assert_true(slot.shown_at > previous);
        assert_true(slot.start_at < now + 150000);
        previous = slot.shown_at;
        now = slot.start_at + rng_below(&rng, 40000);
        pacer_presented(&pacer, now);
        pacer_shown(&pacer, now + rng_below(&rng, spread) - spread / 2, now);
    }
}
