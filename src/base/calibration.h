/*
 * Corrects a touch panel whose axes are swapped, mirrored, inset or skewed.
 * It maps onto the unrotated panel, so it holds however the picture is turned.
 */
#pragma once

#include "base/geometry.h"

/*
 * From raw 0..1 to panel 0..1, in the order of LIBINPUT_CALIBRATION_MATRIX:
 * x' = m[0] x + m[1] y + m[2], and y' = m[3] x + m[4] y + m[5].
 */
struct calibration {
    float matrix[6];
};

#define CALIBRATION_NONE ((struct calibration){ { 1, 0, 0, 0, 1, 0 } })

/* The result is not clamped. */
struct vec calibration_apply(const struct calibration *calibration, struct vec raw);

/*
 * The least-squares map from each raw point to its wanted one. False, leaving
 * `out` alone, when either set lies along a line or the best map misses a point
 * by more than 3% of the screen. Three points always agree: take five.
 */
bool calibration_fit(const struct vec *raw, const struct vec *wanted, int count,
                     struct calibration *out);

/* Reads six finite numbers with spaces between. False leaves `out` alone. */
bool calibration_parse(const char *text, struct calibration *out);
