/* The cream panel that counters, tables and questions sit on. */
#pragma once

#include "scene/draw.h"

/* A raised panel with a lip of `shade` along the bottom, and an ink outline. */
void draw_raised(struct draw_list *list, struct box box, float radius, color face, color shade);
void draw_panel(struct draw_list *list, struct box box, float radius);
