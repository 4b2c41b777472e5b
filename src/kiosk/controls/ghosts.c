#include "kiosk/controls/ghosts.h"

enum {
    SAME_SPOT = 10, /* units: finer than a finger can repeat */
    FORGET_TICKS = SECONDS(45),
    RAPID_TICKS = SECONDS(0.07),
    RAPID_LANDINGS = 20,
    LASTING_TICKS = SECONDS(60),
    LASTING_LANDINGS = 20,
};

static struct haunt *find_spot(struct ghosts *ghosts, struct vec at, int64_t tick)
{
    struct haunt *least = &ghosts->spots[0];

    for (struct haunt *spot = ghosts->spots; spot < ghosts->spots + GHOST_SPOTS; spot++) {
        if (tick - spot->last_tick > FORGET_TICKS)
            spot->landings = 0;
        if (spot->landings > 0 && vec_distance(spot->at, at) < SAME_SPOT)
            return spot;
        if (spot->landings < least->landings)
            least = spot;
    }
    *least = (struct haunt){ .at = at, .first_tick = tick, .last_tick = tick };
    return least;
}

bool ghosts_landing(struct ghosts *ghosts, struct vec at, int64_t tick)
{
    struct haunt *spot = find_spot(ghosts, at, tick);
    int64_t gap = tick - spot->last_tick;

    spot->last_tick = tick;
    if (spot->ghost)
        return true;
    spot->landings++;
    if (gap > 0)
        spot->rapid_landings = gap <= RAPID_TICKS ? spot->rapid_landings + 1 : 0;
    spot->ghost = spot->rapid_landings >= RAPID_LANDINGS ||
                  (spot->landings >= LASTING_LANDINGS && tick - spot->first_tick >= LASTING_TICKS);
    return spot->ghost;
}
