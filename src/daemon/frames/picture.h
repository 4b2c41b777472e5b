/* Carries the kiosk's draw lists through the renderer to the display. */
#pragma once

#include "daemon/daemon.h"

/* Opens the display, or opens it again if the settings now name another. */
bool picture_open_display(struct daemon *daemon, struct error *err);
/* Call when the display has changed. */
void picture_fit_display(struct daemon *daemon);

void picture_draw(struct daemon *daemon, float lag);

/* The panel's size, in XRGB8888, with no data yet. */
struct pixels picture_snapshot_format(const struct daemon *daemon);
void picture_snapshot(struct daemon *daemon, const struct pixels *picture);
