/*
 * What the kiosk will probably show next, for the renderer to get ready. A copy
 * of its plain state is run ahead, with the novice bot in the visitor's place.
 */
#pragma once

#include "kiosk/kiosk.h"

struct forecast;

struct forecast *forecast_create(void);
void forecast_destroy(struct forecast *forecast);

/* Starts again from the kiosk as it is now, which nothing here changes. */
void forecast_start(struct forecast *forecast, const struct kiosk *kiosk);
/* Runs so many ticks further, and draws. */
void forecast_draw(struct forecast *forecast, int ticks, struct draw_list *list);

/* Whether the next screen may be a theme's slide, which can take seconds to decode. */
bool forecast_awaits_slide(const struct kiosk *kiosk);
