/*
 * How the games' characters are posed. Whatever moves only for show goes
 * through one of these, so that it stands still in a calm frame.
 */
#pragma once

#include "scene/draw.h"
#include "scene/motion.h"

/* A distance, angle or time that only decorates: 0 in a calm frame. */
static inline float flourish(const struct draw_list *list, float amount)
{
    return list->calm ? 0 : amount;
}

/* The scale of something that appeared `age` ago. */
static inline float entrance(const struct draw_list *list, float age)
{
    return list->calm ? 1 : pop_in(age);
}

/* Rounds a swing from -1 to 1 to `steps` on each side, so that the poses it makes repeat. */
static inline float stepped(float swing, int steps)
{
    return roundf(swing * (float)steps) / (float)steps;
}

/* The fade of an avatar that cannot be hurt. */
float safe_fade(const struct draw_list *list, float time);

/* Whether an idle character's eyes are shut, as they are for a moment every three seconds. */
bool is_blinking(const struct draw_list *list, int ticks);

/* One frame of a character that faces right. */
struct look {
    const char *picture;
    float squash, tilt;
    float lift; /* off the ground, before scaling */
};

/* Where and how to draw a look, and anything that it wears. */
struct figure {
    struct vec at;
    struct pose pose;
};

struct figure figure_of(const struct draw_list *list, struct look look, struct vec at,
                        bool facing_left, float scale);
void draw_figure(struct draw_list *list, const char *picture, struct figure figure);
