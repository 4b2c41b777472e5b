#include "scene/view.h"

static struct vec upright_size(int panel_width, int panel_height, int rotation)
{
    return rotation % 180 ? vec((float)panel_height, (float)panel_width)
                          : vec((float)panel_width, (float)panel_height);
}

static struct vec room_within(struct mounting mounting)
{
    struct vec size = upright_size(mounting.width, mounting.height, mounting.rotation);
    struct vec room = vec_scale(size, (float)(100 - 2 * mounting.margin_percent) / 100);

    return vec(room.x, room.y * ((float)(100 - mounting.lowered_percent) / 100));
}

/* Turns a point of the unit square clockwise about the square's centre. */
static struct vec turn(struct vec point, int degrees)
{
    for (; degrees > 0; degrees -= 90)
        point = vec(1 - point.y, point.x);
    return point;
}

struct vec view_best_field(struct mounting mounting)
{
    struct vec size = room_within(mounting);
    float units = FIELD_SHORT_SIDE / fminf(size.x, size.y);

    return vec(fminf(roundf(size.x * units), FIELD_MAX_LONG_SIDE),
               fminf(roundf(size.y * units), FIELD_MAX_LONG_SIDE));
}

/* A field is whole units, so one that fills the screen can miss by a few pixels. */
static int fitted_length(float length, float room, float scale)
{
    return (int)lroundf(room - length * scale < 2 * scale ? room : length * scale);
}

struct view view_create(struct mounting mounting, struct vec field)
{
    struct vec size = upright_size(mounting.width, mounting.height, mounting.rotation);
    struct vec room = room_within(mounting);
    float scale = fminf(room.x / field.x, room.y / field.y);
    int width = fitted_length(field.x, room.x, scale);
    int height = fitted_length(field.y, room.y, scale);
    int spare = (int)size.y - height;
    int top =
        mounting.lowered_percent ? spare - (int)size.y * mounting.margin_percent / 100 : spare / 2;

    return (struct view){
        .panel_width = mounting.width,
        .panel_height = mounting.height,
        .rotation = mounting.rotation,
        .field = field,
        .area = { ((int)size.x - width) / 2, top, width, height },
        .scale = fmaxf((float)width / field.x, (float)height / field.y),
    };
}

struct vec view_to_field(const struct view *view, struct vec on_panel)
{
    struct vec size = upright_size(view->panel_width, view->panel_height, view->rotation);
    struct vec upright = turn(on_panel, (360 - view->rotation) % 360);

    return vec((upright.x * size.x - (float)view->area.x) / view->scale,
               (upright.y * size.y - (float)view->area.y) / view->scale);
}

struct vec view_to_panel(const struct view *view, struct vec in_field)
{
    struct vec size = upright_size(view->panel_width, view->panel_height, view->rotation);

    return turn(vec((in_field.x * view->scale + (float)view->area.x) / size.x,
                    (in_field.y * view->scale + (float)view->area.y) / size.y),
                view->rotation);
}

struct rect view_turn_rect(const struct view *view, struct rect r)
{
    int width = view->panel_width;
    int height = view->panel_height;

    switch (view->rotation) {
    case 90:
        return (struct rect){ width - r.y - r.height, r.x, r.height, r.width };
    case 180:
        return (struct rect){ width - r.x - r.width, height - r.y - r.height, r.width, r.height };
    case 270:
        return (struct rect){ r.y, height - r.x - r.width, r.height, r.width };
    default:
        return r;
    }
}
