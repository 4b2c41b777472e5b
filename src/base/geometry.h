/* Points and boxes in playfield units, and rectangles in pixels. Overlap is always strict. */
#pragma once

#include <math.h>

#include "base/util.h"

#define TURN 6.2831853f /* a full circle, in radians */

struct vec {
    float x, y;
};

struct box {
    struct vec centre, size;
};

struct rect {
    int x, y, width, height;
};

static inline struct vec vec(float x, float y)
{
    return (struct vec){ x, y };
}

static inline struct vec vec_add(struct vec a, struct vec b)
{
    return vec(a.x + b.x, a.y + b.y);
}

static inline struct vec vec_sub(struct vec a, struct vec b)
{
    return vec(a.x - b.x, a.y - b.y);
}

static inline struct vec vec_scale(struct vec v, float factor)
{
    return vec(v.x * factor, v.y * factor);
}

static inline struct vec vec_offset(struct vec v, float dx, float dy)
{
    return vec(v.x + dx, v.y + dy);
}

static inline float vec_dot(struct vec a, struct vec b)
{
    return a.x * b.x + a.y * b.y;
}

static inline float vec_length(struct vec v)
{
    return sqrtf(vec_dot(v, v));
}

static inline float vec_distance(struct vec a, struct vec b)
{
    return vec_length(vec_sub(a, b));
}

static inline struct vec vec_lerp(struct vec from, struct vec to, float share)
{
    return vec(lerp(from.x, to.x, share), lerp(from.y, to.y, share));
}

static inline bool vec_is_zero(struct vec v)
{
    return v.x == 0 && v.y == 0;
}

/* Angles run clockwise from the x axis, since y points down. */
static inline struct vec vec_polar(float angle, float length)
{
    return vec(cosf(angle) * length, sinf(angle) * length);
}

static inline float vec_angle(struct vec v)
{
    return atan2f(v.y, v.x);
}

/* The zero vector stays zero. */
struct vec vec_unit(struct vec v);
struct vec vec_limit(struct vec v, float max_length);
/* Moves by at most `step`, and stops on arrival. */
struct vec vec_toward(struct vec from, struct vec to, float step);

static inline struct box box_at(struct vec centre, float width, float height)
{
    return (struct box){ centre, { width, height } };
}

static inline struct box box_edges(float left, float top, float right, float bottom)
{
    return box_at(vec((left + right) / 2, (top + bottom) / 2), right - left, bottom - top);
}

/* From the origin to `size`. */
static inline struct box box_of(struct vec size)
{
    return (struct box){ vec_scale(size, 0.5f), size };
}

static inline float box_left(struct box box)
{
    return box.centre.x - box.size.x / 2;
}

static inline float box_right(struct box box)
{
    return box.centre.x + box.size.x / 2;
}

static inline float box_top(struct box box)
{
    return box.centre.y - box.size.y / 2;
}

static inline float box_bottom(struct box box)
{
    return box.centre.y + box.size.y / 2;
}

/* Moves every edge outwards; a negative margin moves them in. */
static inline struct box box_grow(struct box box, float margin)
{
    return box_at(box.centre, box.size.x + 2 * margin, box.size.y + 2 * margin);
}

/* One cell of a grid laid over the box, counted along each row in turn. */
struct box box_cell(struct box box, int columns, int rows, int index);

bool box_contains(struct box box, struct vec point);
/* The point of the box that is nearest. */
struct vec box_clamp(struct box box, struct vec point);

bool circles_overlap(struct vec a, float a_radius, struct vec b, float b_radius);
bool boxes_overlap(struct box a, struct box b);
bool circle_overlaps_box(struct vec centre, float radius, struct box box);

/* How near the straight path comes to a point. */
float path_distance(struct vec from, struct vec to, struct vec point);
/* Whether the path enters the box, and if so after what `share` of its length (may be NULL). */
bool path_enters_box(struct vec from, struct vec to, struct box box, float *share);

static inline bool rect_is_empty(struct rect rect)
{
    return rect.width <= 0 || rect.height <= 0;
}

struct rect rect_intersect(struct rect a, struct rect b);

/* The smallest rectangle around both. `a` may be empty. */
static inline struct rect rect_union(struct rect a, struct rect b)
{
    int x = min_int(a.x, b.x);
    int y = min_int(a.y, b.y);

    if (rect_is_empty(a))
        return b;
    return (struct rect){ x, y, max_int(a.x + a.width, b.x + b.width) - x,
                          max_int(a.y + a.height, b.y + b.height) - y };
}
