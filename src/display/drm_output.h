/* One lit connector of a DRM card, with two dumb buffers that are flipped in turn. */
#pragma once

#include "display/choice.h"
#include "display/output.h"

struct output *drm_open(const struct screen_offer *offer, const drmModeModeInfo *mode,
                        const struct output_host *host, struct error *err);

/* The descriptor that is master of `card`, if the output is on it and it still works; else -1. */
int drm_card_fd(const struct output *output, const char *card);
bool drm_is_on(const struct output *output, const struct screen_offer *offer);

/*
 * Sets the mode again, as a screen may need after it was replugged. False if
 * that fails, or if the offer describes another screen than it did at first.
 */
bool drm_relight(struct output *output, const struct screen_offer *offer);
