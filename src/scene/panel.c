#include "scene/panel.h"

enum { OUTLINE = 4, LIP = 7 };

void draw_raised(struct draw_list *list, struct box box, float radius, color face, color shade)
{
    struct box top = box_grow(box, -OUTLINE);

    top.centre.y -= LIP / 2.0f;
    top.size.y -= LIP;
    draw_shape(list, box, (struct shape_style){ shade, radius, COLOR_INK, OUTLINE });
    draw_shape(list, top, (struct shape_style){ .fill = face, .radius = radius - OUTLINE });
}

void draw_panel(struct draw_list *list, struct box box, float radius)
{
    draw_raised(list, box, radius, COLOR_CREAM, COLOR_CREAM_SHADE);
}
