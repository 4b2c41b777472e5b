#include "games/figure.h"

enum { LEG_LENGTH = 44 }; /* from a picture's centre to its feet, near enough for the whole cast */

float safe_fade(const struct draw_list *list, float time)
{
    return 0.75f * soft_blink(flourish(list, time));
}

bool is_blinking(const struct draw_list *list, int ticks)
{
    return !list->calm && ticks % SECONDS(3) > SECONDS(2.85);
}

struct figure figure_of(const struct draw_list *list, struct look look, struct vec at,
                        bool facing_left, float scale)
{
    if (list->calm)
        look = (struct look){ 0 };
    /* Squashing lowers the centre, so that the feet stay on the ground. */
    return (struct figure){
        .at = vec_offset(at, 0, (look.squash * LEG_LENGTH - look.lift) * scale),
        .pose = {
            .mirror = facing_left,
            .scale = scale,
            .squash = look.squash,
            .angle = facing_left ? -look.tilt : look.tilt,
        },
    };
}

void draw_figure(struct draw_list *list, const char *picture, struct figure figure)
{
    draw_posed(list, picture, figure.at, figure.pose);
}
