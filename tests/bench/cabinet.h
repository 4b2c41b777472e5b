/* The real daemon on its virtual clock, for a benchmark to drive a tick at a time. */
#pragma once

#include "daemon/daemon.h"
#include "daemon/frames/lookout.h"

struct cabinet {
    struct options options;
    struct daemon daemon;
    struct lookout *lookout;
};

/* These end the program if they fail. */
struct cabinet *cabinet_open(int width, int height, uint64_t seed);
__attribute__((format(printf, 2, 3))) void cabinet_do(struct cabinet *cabinet, const char *format,
                                                      ...);

void cabinet_close(struct cabinet *cabinet);

bool cabinet_shows(const struct cabinet *cabinet, const char *screen);
