/*
 * The path from a framebuffer to a connector, and the kernel calls that drive
 * it: atomic ones, or legacy ones where the driver has no others. Functions
 * that return an int return 0 or a negative errno.
 */
#pragma once

#include <xf86drmMode.h>

#include "base/error.h"
#include "base/pixels.h"

struct kms;

/* Borrows `fd`. */
struct kms *kms_open(int fd, const drmModeConnector *connector, const drmModeModeInfo *mode,
                     struct error *err);
/* Puts back the picture that was there before. Accepts NULL. */
void kms_close(struct kms *kms);

/* Lights the connector, and darkens the card's others. Returns once that is done. */
int kms_set_mode(struct kms *kms, uint32_t framebuffer);
/* Sets `pending` when an event will report the flip. */
int kms_flip(struct kms *kms, uint32_t framebuffer, const struct damage_rects *damage,
             bool *pending);
void kms_set_power(struct kms *kms, bool on);

/* Degrees clockwise that the panel's mounting calls for. */
int kms_rotation(const struct kms *kms);
