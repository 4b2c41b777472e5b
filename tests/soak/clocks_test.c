/* The same crowd has the same visit, however long the kiosk has been up and whatever the date. */
#include "daemon/frames/ticker.h"
#include "kiosk/screen.h"
#include "soak/cabinet.h"
#include "support/test.h"

#define TICKS_A_DAY (INT64_C(24) * 3600 * TICKS_PER_SECOND)

/* Whether a score is among today's best depends on the date, and decides who is asked to sign. */
static const char *const settings[] = { "coins.free_play=no", "scores.names=none", NULL };

struct visit {
    uint64_t story, pictures;
};

static struct visit receive_crowd(struct cabinet *cabinet)
{
    cabinet_run(cabinet, soak_is_full() ? 1800 : 600);
    assert_true(cabinet->games > 1);

    struct visit visit = { cabinet->story, cabinet->pictures };

    cabinet_close(cabinet);
    return visit;
}

/* Closed, since attract mode would use up random numbers. Only `lived` ticks are really run. */
static struct visit visit_after(int64_t skipped, int64_t lived)
{
    struct cabinet *cabinet = cabinet_open(settings, 1);

    cabinet_command(cabinet, "close");
    cabinet->daemon.ticks += skipped;
    cabinet->daemon.kiosk->controls.tick += skipped;
    for (int64_t tick = 0; tick < lived; tick++)
        daemon_tick(&cabinet->daemon);
    cabinet_command(cabinet, "clock 2027-06-01 09:00");
    cabinet_command(cabinet, "open");
    return receive_crowd(cabinet);
}

static void assert_same_as_when_new(struct visit visit)
{
    struct visit expected = visit_after(0, SECONDS(60));

    assert_int_equal(visit.story, expected.story);
    assert_int_equal(visit.pictures, expected.pictures);
}

TEST(sixty_days_of_uptime_change_nothing)
{
    int64_t lived = soak_is_full() ? 60 * TICKS_A_DAY : SECONDS(3600);

    assert_same_as_when_new(visit_after(60 * TICKS_A_DAY - lived, lived));
}

TEST(tick_counters_that_outgrow_32_bits_during_a_visit_change_nothing)
{
    assert_same_as_when_new(visit_after((INT64_C(1) << 31) - SECONDS(200), SECONDS(60)));
    assert_same_as_when_new(visit_after((INT64_C(1) << 32) - SECONDS(200), SECONDS(60)));
}

TEST(jumps_of_the_wall_clock_change_no_game_screen_or_credit)
{
    struct cabinet *jumpy = cabinet_open(settings, 1);

    jumpy->clock_jumps = true;

    uint64_t story = receive_crowd(jumpy).story;

    assert_int_equal(story, receive_crowd(cabinet_open(settings, 1)).story);
}

TEST(frames_get_the_same_ticks_after_ten_years)
{
    const usec years = USEC_PER_SECOND * 3600 * 24 * 3653;
    struct ticker young = { 0 }, old = { 0 };

    for (usec now = 1; now < 10 * USEC_PER_SECOND; now += USEC_PER_SECOND / 75) {
        struct ticks_due expected = ticker_frame(&young, now, 75000);
        struct ticks_due due = ticker_frame(&old, now + years, 75000);

        assert_int_equal(due.count, expected.count);
        assert_near(due.lag, expected.lag, 0);
    }
}
