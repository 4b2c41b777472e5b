/* What the kiosk draws over any screen. */
#pragma once

#include "scene/draw.h"

enum { WIPE_TICKS = SECONDS(0.4), ASKING_TICKS = SECONDS(20) };

/* Sweeps across the field, or fades in a calm list, covering all of it at half time. */
void draw_wipe(struct draw_list *list, int ticks);

void draw_still_there(struct draw_list *list, int ticks);
