#include "daemon/frames/ticker.h"

#include <math.h>
#include <stdlib.h>

/* After a longer stall, or with the screen unplugged, the game waits for its player. */
enum { MAX_CATCH_UP = SECONDS(0.25) };
/* Takes in 59.94 Hz. */
enum { LOCKED_WITHIN_MHZ = 150 };

struct ticks_due ticker_frame(struct ticker *ticker, usec shown_at, int refresh_mhz)
{
    double passed = (double)(shown_at - ticker->shown_at) * TICKS_PER_SECOND / USEC_PER_SECOND;

    passed = ticker->shown_at ? fmin(fmax(passed, 0), MAX_CATCH_UP) : 1;
    ticker->shown_at = shown_at;

    /* In step with the screen, each frame shows a whole tick, with no lag to smooth over. */
    bool locked = abs(refresh_mhz - TICKS_PER_SECOND * 1000) <= LOCKED_WITHIN_MHZ;

    if (locked && fabs(passed - round(passed)) < 0.05) {
        ticker->ahead = 0;
        return (struct ticks_due){ (int)round(passed), 0 };
    }
    int count = (int)ceil(passed - ticker->ahead - 1e-3);

    ticker->ahead += count - passed;
    return (struct ticks_due){ count, clamp((float)ticker->ahead, 0, 1) };
}
