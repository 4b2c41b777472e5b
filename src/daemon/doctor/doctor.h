/* `mousehole doctor`: says what is wrong with a cabinet, and what to type. It changes nothing. */
#pragma once

#include "daemon/options.h"

/* Returns the exit status, which is failure when it found a problem. */
int doctor_run(const struct options *options);
