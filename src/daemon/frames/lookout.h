/* Between frames, tells the renderer what the kiosk is about to show. */
#pragma once

#include "kiosk/kiosk.h"
#include "render/renderer.h"

struct lookout;

struct lookout *lookout_create(void);
/* Accepts NULL. */
void lookout_destroy(struct lookout *lookout);

/*
 * Call before each frame. A tap in the service menu brings a page of new text, with no
 * wipe to hide it. The old page, which is still, then stays for one more frame.
 */
bool lookout_holds_frame(struct lookout *lookout, const struct kiosk *kiosk,
                         struct renderer *renderer);
/* Call after each frame. Most calls do nothing. */
void lookout_scan(struct lookout *lookout, const struct kiosk *kiosk, struct renderer *renderer);
