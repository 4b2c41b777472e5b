/* The daemon on a virtual clock with a crowd before it. Each tick checks what must always hold. */
#pragma once

#include "daemon/daemon.h"
#include "soak/crowd.h"
#include "support/scratch.h"

enum { MAX_SCREENS = 32 };

struct cabinet {
    struct options options;
    struct scratch_path state;
    struct daemon daemon;
    struct crowd crowd;

    /* What a test may ask for. */
    bool paints, clock_jumps;
    struct rng weather; /* for these, so that they leave the crowd as it is */

    struct screen_record {
        char name[48];
        int visits, time_outs;
    } screens[MAX_SCREENS], *screen;
    const char *last_screen, *last_page;
    int alone_ticks, alone_on_screen_ticks, longest_alone_ticks;
    int64_t events, games, slow_games, low_games, frames;
    uint64_t story;    /* a digest of the screens, games and credits, tick by tick */
    uint64_t pictures; /* and of where things were drawn */
};

/* Whether MOUSEHOLE_SOAK asks for the full size. */
bool soak_is_full(void);

/* `settings` are as for --set, and end with NULL. */
struct cabinet *cabinet_open(const char *const *settings, uint64_t seed);
/* Also checks that the disk holds the same books. */
void cabinet_close(struct cabinet *cabinet);

void cabinet_command(struct cabinet *cabinet, const char *line);
void cabinet_run(struct cabinet *cabinet, int seconds);
/* Of a screen's name, or "name/page". */
struct screen_record *cabinet_screen(struct cabinet *cabinet, const char *name);
