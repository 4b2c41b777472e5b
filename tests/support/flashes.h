/*
 * Measures flashes in a run of frames, 60 to the second, as WCAG 2 defines
 * them. A flash is a pair of opposing changes, of at least a tenth of full
 * luminance with the darker side under 0.8, or of 20 in 320 of saturated red.
 * More than three in a second are a hazard once they cover a quarter of a
 * 10-degree field of view: 341x256 on a screen 768 high, and here in proportion.
 * Only pixels that change the same way together add up: the light and dark
 * details of a passing sprite are not one flash.
 */
#pragma once

#include <stdint.h>

#define HAZARDOUS_AREA 0.25f

struct flashes;

/* Both sides must be multiples of an eighteenth of the height. */
struct flashes *flashes_create(int width, int height);
void flashes_destroy(struct flashes *flashes);

/* Takes the next frame, in XRGB. */
void flashes_add(struct flashes *flashes, const uint32_t *pixels);

/* The largest share of any field of view that has flashed more than three times in a second. */
float flashes_worst_area(const struct flashes *flashes);
