/* The parts of the picture. */
#pragma once

#include "games/kitchen/state.h"

enum chef_mood { CHEF_CALM, CHEF_WARY, CHEF_CROSS, CHEF_ANGRY, CHEF_FURIOUS, CHEF_MOODS };

/* The tile that the pictures in the sheet are sized for. */
#define ART_TILE 96.0f

static inline float kitchen_art_scale(const struct kitchen *game)
{
    return game->room.tile / ART_TILE;
}

/* draw.c */
void kitchen_draw(const void *state, struct draw_list *list);

/* scenery.c */
void kitchen_draw_scenery(const struct kitchen *game, struct draw_list *list);

/* figures.c */
void kitchen_draw_cleaner(const struct kitchen *game, struct draw_list *list);
void kitchen_draw_mouse(const struct kitchen *game, int index, struct draw_list *list);
void kitchen_draw_catch(const struct kitchen *game, const struct mouse *mouse,
                        struct draw_list *list);

/* meter.c */
enum chef_mood kitchen_chef_mood(const struct kitchen *game);
/* How much of the field the counters, the meter and the chef take, from the top. */
float kitchen_meter_height(struct vec field);
void kitchen_draw_meter(const struct kitchen *game, struct draw_list *list);
