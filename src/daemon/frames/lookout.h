/* Between frames, tells the renderer what the kiosk is about to show. */
#pragma once

#include "kiosk/kiosk.h"
#include "render/renderer.h"

struct lookout;

struct lookout *lookout_create(void);
/* Accepts NULL. */
void lookout_destroy(struct lookout *lookout);

/* Call after each frame. Most calls do nothing. */
void lookout_scan(struct lookout *lookout, const struct kiosk *kiosk, struct renderer *renderer);
