/* The kiosk on the real clock, with real controls. */
#pragma once

#include "daemon/options.h"

/* Runs until it is told to stop. Returns the exit status. */
int live_run(const struct options *options);
