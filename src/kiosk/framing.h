/* Where the picture lies on the panel: turned, inside its margin, and perhaps brought down low. */
#pragma once

#include "kiosk/screen.h"

/* The field that fills the room that the picture has. */
struct vec framing_best_field(const struct kiosk *kiosk);
/* Call when the screen, the panel or the picture's height has changed. */
void framing_fit(struct kiosk *kiosk);
bool framing_is_low(const struct kiosk *kiosk);
/* Whether the screen is taller than it is wide, as the visitor sees it. */
bool framing_is_upright(const struct kiosk *kiosk);
