#include "games/steering.h"

struct vec steer(struct vec at, const struct game_input *input, struct steering steering,
                 struct box bounds)
{
    struct vec next;

    if (input->pointing) {
        struct vec goal = box_clamp(bounds, input->pointer);

        next = steering.follow > 1 ? vec_lerp(at, goal, 1 / (float)steering.follow) : goal;
        if (steering.top_speed > 0)
            next = vec_toward(at, next, steering.top_speed);
    } else {
        next = vec_add(at, vec_scale(vec_limit(input->stick, 1), steering.key_speed));
    }
    return box_clamp(bounds, next);
}

void face_travel(bool *facing_left, struct vec before, struct vec now)
{
    if (fabsf(now.x - before.x) > 0.5f)
        *facing_left = now.x < before.x;
}
