/* `mousehole ctl`: sends one command to the running kiosk and prints its answer. */
#pragma once

#include "daemon/options.h"

/* Returns the exit status. */
int ctl_run(const struct options *options);
