/* The room behind the kiosk's own screens. */
#pragma once

#include "scene/draw.h"

/* Wall, lights and floor, as scenery. The caller may add to it, then ends the backdrop. */
void draw_room(struct draw_list *list, float floor_y, struct vec light);

/* The room as most screens have it, with the backdrop ended. */
void draw_plain_room(struct draw_list *list);
float plain_room_floor(struct vec field);
