#include "base/geometry.h"

struct vec vec_unit(struct vec v)
{
    float length = vec_length(v);

    return length > 0 ? vec(v.x / length, v.y / length) : vec(0, 0);
}

struct vec vec_limit(struct vec v, float max_length)
{
    return vec_length(v) > max_length ? vec_scale(vec_unit(v), max_length) : v;
}

struct vec vec_toward(struct vec from, struct vec to, float step)
{
    struct vec gap = vec_sub(to, from);

    return vec_length(gap) <= step ? to : vec_add(from, vec_limit(gap, step));
}

struct box box_cell(struct box box, int columns, int rows, int index)
{
    struct vec size = vec(box.size.x / (float)columns, box.size.y / (float)rows);
    int row = index / columns;

    return (struct box){ vec(box_left(box) + size.x * ((float)(index % columns) + 0.5f),
                             box_top(box) + size.y * ((float)row + 0.5f)),
                         size };
}

bool box_contains(struct box box, struct vec point)
{
    return boxes_overlap(box, box_at(point, 0, 0));
}

struct vec box_clamp(struct box box, struct vec point)
{
    return vec(clamp(point.x, box_left(box), box_right(box)),
               clamp(point.y, box_top(box), box_bottom(box)));
}

bool circles_overlap(struct vec a, float a_radius, struct vec b, float b_radius)
{
    return vec_distance(a, b) < a_radius + b_radius;
}

bool boxes_overlap(struct box a, struct box b)
{
    return 2 * fabsf(a.centre.x - b.centre.x) < a.size.x + b.size.x &&
           2 * fabsf(a.centre.y - b.centre.y) < a.size.y + b.size.y;
}

bool circle_overlaps_box(struct vec centre, float radius, struct box box)
{
    return vec_distance(centre, box_clamp(box, centre)) < radius;
}

float path_distance(struct vec from, struct vec to, struct vec point)
{
    struct vec path = vec_sub(to, from);
    float squared = vec_dot(path, path);
    float share = squared > 0 ? clamp(vec_dot(vec_sub(point, from), path) / squared, 0, 1) : 0;

    return vec_distance(vec_lerp(from, to, share), point);
}

/* Narrows [enter, leave] to the part of the path that lies between two edges. */
static void clip_to_slab(float start, float travel, float low, float high, float *enter,
                         float *leave)
{
    if (travel == 0) {
        if (start <= low || start >= high)
            *leave = -1;
        return;
    }
    float a = (low - start) / travel;
    float b = (high - start) / travel;

    *enter = fmaxf(*enter, fminf(a, b));
    *leave = fminf(*leave, fmaxf(a, b));
}

bool path_enters_box(struct vec from, struct vec to, struct box box, float *share)
{
    float enter = 0;
    float leave = 1;

    clip_to_slab(from.x, to.x - from.x, box_left(box), box_right(box), &enter, &leave);
    clip_to_slab(from.y, to.y - from.y, box_top(box), box_bottom(box), &enter, &leave);
    if (enter >= leave)
        return false;
    if (share)
        *share = enter;
    return true;
}

struct rect rect_intersect(struct rect a, struct rect b)
{
    int x = max_int(a.x, b.x);
    int y = max_int(a.y, b.y);

    return (struct rect){ x, y, max_int(0, min_int(a.x + a.width, b.x + b.width) - x),
                          max_int(0, min_int(a.y + a.height, b.y + b.height) - y) };
}
