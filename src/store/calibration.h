/* Touchscreen calibrations, each under a text that identifies its device. */
#pragma once

#include "base/calibration.h"
#include "store/store.h"

/* False if it has none. */
bool store_read_calibration(struct store *store, const char *identity, struct calibration *out);
void store_set_calibration(struct store *store, const char *identity,
                           const struct calibration *calibration);
void store_forget_calibrations(struct store *store);
