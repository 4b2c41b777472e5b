#include "support/test.h"

#include "daemon/frames/ticker.h"

static usec frame_time(int frame, int refresh_mhz)
{
    return USEC_PER_SECOND + frame * USEC_PER_SECOND * 1000 / refresh_mhz;
}

TEST(game_time_moves_evenly_and_at_the_same_speed_at_every_refresh_rate)
{
    static const int rates[] = { 30000, 50000, 59940, 60000, 75000, 144000 };

    for (size_t i = 0; i < ARRAY_LEN(rates); i++) {
        double ticks_a_frame = TICKS_PER_SECOND * 1000.0 / rates[i];
        struct ticker ticker = { 0 };
        float lag = ticker_frame(&ticker, frame_time(0, rates[i]), rates[i]).lag;
        int ticks = 0;

        for (int frame = 1; frame <= rates[i] / 10; frame++) {
            struct ticks_due due = ticker_frame(&ticker, frame_time(frame, rates[i]), rates[i]);

            assert_near(due.count - due.lag + lag, ticks_a_frame, 0.002);
            lag = due.lag;
            ticks += due.count;
        }
        assert_near(ticks, SECONDS(100), 6);
    }
}

TEST(a_missed_frame_is_caught_up_but_a_long_stall_is_not)
{
    struct ticker ticker = { 0 };

    ticker_frame(&ticker, frame_time(0, 60000), 60000);
    assert_int_equal(ticker_frame(&ticker, frame_time(2, 60000), 60000).count, 2);
    assert_int_equal(ticker_frame(&ticker, frame_time(6000, 60000), 60000).count, SECONDS(0.25));
}
