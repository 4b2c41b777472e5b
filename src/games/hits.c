#include "games/hits.h"

/* The step of `a` as `b` sees it, which leaves `b` still at the origin. */
static struct step relative(bool swept, struct step a, struct step b)
{
    struct vec gap = vec_sub(a.at, b.at);

    return (struct step){ swept ? vec_sub(a.before, b.before) : gap, gap };
}

static bool crosses(struct step step, float width, float height)
{
    return path_enters_box(step.before, step.at, box_at(vec(0, 0), width, height), NULL);
}

bool circles_meet(bool swept, struct step a, float a_radius, struct step b, float b_radius)
{
    struct step step = relative(swept, a, b);

    return path_distance(step.before, step.at, vec(0, 0)) < a_radius + b_radius;
}

bool boxes_meet(bool swept, struct step a, struct vec a_size, struct step b, struct vec b_size)
{
    return crosses(relative(swept, a, b), a_size.x + b_size.x, a_size.y + b_size.y);
}

/* The centre must enter the box grown by the radius: a cross, with a disc at each corner. */
bool circle_meets_box(bool swept, struct step circle, float radius, struct step box,
                      struct vec size)
{
    struct step step = relative(swept, circle, box);

    for (int i = 0; i < 4; i++) {
        struct vec corner = vec((i & 1 ? size.x : -size.x) / 2, (i & 2 ? size.y : -size.y) / 2);

        if (path_distance(step.before, step.at, corner) < radius)
            return true;
    }
    return crosses(step, size.x + 2 * radius, size.y) || crosses(step, size.x, size.y + 2 * radius);
}
