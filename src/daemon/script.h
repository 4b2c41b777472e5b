/* The kiosk on a virtual clock, which only a script's commands advance. */
#pragma once

#include "daemon/options.h"

/* Runs every line. Returns the exit status, which is a failure if any command failed. */
int script_run(const struct options *options);
