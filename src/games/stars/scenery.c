/* The night over the rooftops. */
#include "games/hud.h"
#include "games/stars/stars.h"

/* The heights of the pictures that run along the bottom. */
enum { FAR_TOWN = 300, NEAR_TOWN = 260, TILES = 64 };

static void draw_strip(struct draw_list *list, const char *picture, float height, float raised)
{
    float bottom = list->field.y - raised;

    draw_tiled(list, picture, box_edges(0, bottom - height, list->field.x, bottom), 1);
}

void stars_draw_scenery(struct draw_list *list)
{
    struct vec field = list->field;
    float top = hud_height(field);
    float open_sky = field.y - FAR_TOWN - top;
    struct vec moon = vec(field.x * 0.16f + 20, top + 60 + open_sky * 0.14f);

    draw_stretched(list, "stars/night-sky", box_of(field));
    draw_tiled(list, "stars/far-stars", box_edges(0, 0, field.x, field.y - FAR_TOWN / 2.0f), 1);
    draw_picture(list, "stars/moon", moon);
    draw_picture(list, "stars/wisp", vec_offset(moon, 80, 66));
    draw_picture(list, "stars/constellation", vec(field.x * 0.8f, top + 30 + open_sky * 0.2f));
    draw_posed(list, "stars/wisp", vec(field.x * 0.9f, top + open_sky * 0.72f),
               (struct pose){ .mirror = true });
    draw_posed(list, "stars/wisp", vec(field.x * 0.48f, top + open_sky * 0.5f),
               (struct pose){ .scale = 0.7f, .fade = 0.3f });

    draw_strip(list, "stars/far-town", FAR_TOWN, TILES - 4);
    draw_strip(list, "stars/near-town", NEAR_TOWN, TILES - 4);
    draw_picture(list, "stars/chimney", vec(field.x - 84, field.y - TILES - 90));
    draw_picture(list, "stars/weathervane", vec(150, field.y - TILES - 76));
    draw_strip(list, "stars/tiles", TILES, 0);
    draw_end_backdrop(list);
}
