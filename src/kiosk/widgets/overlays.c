#include "kiosk/widgets/overlays.h"

#include "kiosk/widgets/widgets.h"
#include "scene/motion.h"
#include "scene/panel.h"

static void draw_stripes(struct draw_list *list, float share)
{
    static const float delays[] = { 0.3f, 0.9f, 0, 0.6f, 1, 0.2f, 0.7f };
    const float stagger = 160;
    int stripes = (int)lroundf(list->field.y / 120);
    float height = list->field.y / (float)stripes;
    float length = list->field.x + stagger + height;
    float front = 2 * length * share - height / 2;

    for (int i = 0; i < stripes; i++) {
        color fill = i % 2 ? COLOR_NIGHT : COLOR_INK;
        float right = front - stagger * delays[i % ARRAY_COUNT(delays)];
        struct box stripe =
            box_edges(right - length, height * (float)i, right, height * (float)(i + 1));

        draw_fill(list, stripe, fill);
        draw_disc(list, vec(box_left(stripe), stripe.centre.y), height / 2, fill);
        draw_disc(list, vec(box_right(stripe), stripe.centre.y), height / 2, fill);
    }
}

void draw_wipe(struct draw_list *list, int ticks)
{
    float share = progress(draw_time(list, ticks), WIPE_TICKS);

    if (list->calm)
        draw_fill(list, box_of(list->field),
                  color_with_opacity(COLOR_INK, 1 - fabsf(2 * share - 1)));
    else
        draw_stripes(list, share);
}

void draw_still_there(struct draw_list *list, int ticks)
{
    float time = draw_lively_time(list, ticks);
    struct vec centre = vec(list->field.x / 2, list->field.y / 2 + 60 * (1 - pop_in(time)) + 60);
    int seconds_left = (ASKING_TICKS - ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;

    draw_fill(list, box_of(list->field), color_with_opacity(COLOR_INK, 0.7f));
    draw_panel(list, box_at(centre, 600, 440), 48);
    draw_posed(list, "kiosk/mouse-waiting", vec_offset(centre, 0, -270),
               (struct pose){ .angle = 0.08f * roundf(2 * bob(time, 0)) / 2 });
    draw_words(list, vec_offset(centre, 0, -128), N_("Still there?"),
               (struct text_style){ .size = 84, .fill = COLOR_INK, .max_width = 540 });
    draw_picture(list, "common/clock", vec_offset(centre, -220, -36));
    draw_numbered(list, vec_offset(centre, 36, -32), N_("{n} seconds left"), seconds_left,
                  (struct text_style){ .size = 52, .fill = COLOR_INK, .max_width = 420 });
    draw_invitation(list, vec_offset(centre, 0, 104), time);
}
