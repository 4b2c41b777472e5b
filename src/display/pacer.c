#include "display/pacer.h"

#include <stdlib.h>

enum {
    NS_PER_USEC = 1000,
    /* A flip must reach the driver before blanking starts, which is up to 1 ms before its stamp. */
    MIN_MARGIN = 1500,
    MARGIN_PER_MISS = 1500,
    /* One a frame: a machine that keeps needing a wider margin misses one frame in 1,500. */
    MARGIN_RECOVERY = 1,
    /* Of a refresh. It leaves room for the first costly frame after cheap ones. */
    MIN_LEAD_PERCENT = 22,
    /* Stamps this near to the prediction are jitter or drift, and are followed gently. */
    JITTER_NS = 1000 * NS_PER_USEC,
    JITTER_DAMPING = 8,
    /* How many of the newest costs must all be too high before a refresh is given up. */
    SLOW_RUN = 3,
};

static int64_t larger(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static int64_t smaller(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static usec period(const struct pacer *pacer)
{
    return pacer->period_ns / NS_PER_USEC;
}

static usec worst_cost(const struct pacer *pacer)
{
    usec worst = 0;

    for (int i = 0; i < PACER_HISTORY; i++)
        worst = larger(worst, pacer->costs[i]);
    return worst;
}

static usec least_recent_cost(const struct pacer *pacer)
{
    usec least = INT64_MAX;

    for (int i = 0; i < SLOW_RUN; i++)
        least =
            smaller(least, pacer->costs[(pacer->newest_cost + PACER_HISTORY - i) % PACER_HISTORY]);
    return least;
}

struct pacer pacer_start(int refresh_mhz, usec now)
{
    return (struct pacer){
        .period_ns = USEC_PER_SECOND * NS_PER_USEC * 1000 / refresh_mhz,
        .vblank_ns = now * NS_PER_USEC,
        .margin = MIN_MARGIN,
    };
}

struct frame_slot pacer_next(struct pacer *pacer, usec now)
{
    /* Until the last frame is shown, its predecessor's buffer is still being scanned. */
    usec earliest = larger(now, pacer->vblank_ns / NS_PER_USEC);
    usec ready =
        larger(earliest + least_recent_cost(pacer), pacer->slot.shown_at + period(pacer) / 2);
    usec lead = larger(worst_cost(pacer) + pacer->margin, period(pacer) * MIN_LEAD_PERCENT / 100);
    int64_t refreshes = larger(0, ready * NS_PER_USEC - pacer->vblank_ns) / pacer->period_ns + 1;

    pacer->vblank_ns += refreshes * pacer->period_ns;

    usec shown_at = pacer->vblank_ns / NS_PER_USEC;

    pacer->slot = (struct frame_slot){ larger(earliest, shown_at - lead), shown_at };
    return pacer->slot;
}

void pacer_presented(struct pacer *pacer, usec now)
{
    /* Counted from the planned start, so that a timer that fires late is a cost too. */
    pacer->newest_cost = (pacer->newest_cost + 1) % PACER_HISTORY;
    pacer->costs[pacer->newest_cost] = now - pacer->slot.start_at;
}

static void adapt_margin(struct pacer *pacer, bool missed)
{
    usec presented_at = pacer->slot.start_at + pacer->costs[pacer->newest_cost];
    bool in_time = presented_at + pacer->margin / 2 < pacer->vblank_ns / NS_PER_USEC;

    /* A frame that simply overran has raised the worst cost, which is remedy enough. */
    if (missed && in_time)
        pacer->margin = smaller(pacer->margin + MARGIN_PER_MISS, period(pacer));
    else
        pacer->margin = larger(pacer->margin - MARGIN_RECOVERY, MIN_MARGIN);
}

void pacer_shown(struct pacer *pacer, usec vblank, usec now)
{
    if (vblank < pacer->slot.start_at || vblank > now + period(pacer))
        return;

    int64_t late_ns = vblank * NS_PER_USEC - pacer->vblank_ns;
    int64_t missed = larger(0, late_ns + pacer->period_ns / 2) / pacer->period_ns;
    int64_t error_ns = late_ns - missed * pacer->period_ns;
    bool as_predicted = pacer->locked && llabs(error_ns) < JITTER_NS;

    if (as_predicted)
        adapt_margin(pacer, missed > 0);
    pacer->vblank_ns += missed * pacer->period_ns;
    pacer->vblank_ns += as_predicted ? error_ns / JITTER_DAMPING : error_ns;
    pacer->locked = true;
}
