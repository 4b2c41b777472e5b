#include "kiosk/widgets/room.h"

void draw_room(struct draw_list *list, float floor_y, struct vec light)
{
    struct vec field = list->field;
    struct box wall = box_edges(0, 0, field.x, floor_y);
    float floor_width = fmaxf(field.x, 1280) + 2 * fabsf(light.x - field.x / 2);

    draw_stretched(list, "kiosk/wall", wall);
    draw_tiled(list, "kiosk/wallpaper", wall, 1);
    draw_stretched(list, "kiosk/lamplight", box_at(light, 1000, 1000));
    draw_tiled(list, "kiosk/skirting", box_edges(0, floor_y - 96, field.x, floor_y), 1);
    draw_stretched(
        list, "kiosk/floor",
        box_edges(light.x - floor_width / 2, floor_y, light.x + floor_width / 2, field.y + 1));
    draw_tiled(list, "kiosk/lights", box_edges(0, 0, field.x, 80), 1);
}

float plain_room_floor(struct vec field)
{
    return field.y * 0.9f;
}

void draw_plain_room(struct draw_list *list)
{
    struct vec field = list->field;

    draw_room(list, plain_room_floor(field), vec(field.x / 2, field.y * 0.4f));
    if (field.x > 1150) {
        draw_picture(list, "kiosk/frame-cheese", vec(130, 150));
        draw_picture(list, "kiosk/frame-fish", vec(field.x - 130, 150));
    }
    draw_end_backdrop(list);
}
