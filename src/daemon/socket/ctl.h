/* `mousehole ctl`: sends one command to the running kiosk and prints its answer. */
#pragma once

#include <jansson.h>

#include "daemon/options.h"

/* Returns the exit status. */
int ctl_run(const struct options *options);

/* The answer to `status`, or NULL. */
json_t *ctl_status(const struct options *options, struct error *err);
