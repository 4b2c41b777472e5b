/* Carries scores and calibrations between the kiosk and the store. */
#pragma once

#include "daemon/daemon.h"

bool records_open(struct daemon *daemon, struct error *err);
void records_close(struct daemon *daemon);

void records_serve(struct daemon *daemon, const struct request *request);
/* Gives the kiosk the tables as they now stand. */
void records_refresh(struct daemon *daemon);

/* For input_options, with the daemon as its context. */
bool records_calibration(void *context, const char *identity, struct calibration *out);
