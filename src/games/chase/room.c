/* The living room, laid out to fit any field. */
#include "games/chase/chase.h"

#define RUG_SHADOW 0x242b1b3du
#define RUG_BORDER 0xffcf655fu
#define RUG_STITCH 0xffefa584u
#define RUG_MIDDLE 0xffdf7f6cu
#define RUG_FRINGE 0xfff6d9aeu

enum { WALL_HEIGHT = 76, WEAVE_SIZE = 72, STUD_SPACING = 29, TASSEL_SPACING = 15 };

/* Tassels hang from the two short ends. */
static void draw_fringe(struct draw_list *list, struct box rug)
{
    bool wide = rug.size.x > rug.size.y;
    int each_side = (int)(fminf(rug.size.x, rug.size.y) / 2 - 28) / TASSEL_SPACING;

    for (int i = -each_side; i <= each_side; i++) {
        float along = (float)(i * TASSEL_SPACING);

        draw_fill(list,
                  wide ? box_at(vec_offset(rug.centre, 0, along), rug.size.x + 46, 6)
                       : box_at(vec_offset(rug.centre, along, 0), 6, rug.size.y + 46),
                  RUG_FRINGE);
    }
}

static void draw_studs(struct draw_list *list, struct box ring)
{
    int columns = (int)ring.size.x / STUD_SPACING;
    int rows = (int)ring.size.y / STUD_SPACING;

    for (int i = 1; i < columns; i++) {
        float x = lerp(box_left(ring), box_right(ring), (float)i / (float)columns);

        draw_disc(list, vec(x, box_top(ring)), 6, RUG_STITCH);
        draw_disc(list, vec(x, box_bottom(ring)), 6, RUG_STITCH);
    }
    for (int i = 1; i < rows; i++) {
        float y = lerp(box_top(ring), box_bottom(ring), (float)i / (float)rows);

        draw_disc(list, vec(box_left(ring), y), 6, RUG_STITCH);
        draw_disc(list, vec(box_right(ring), y), 6, RUG_STITCH);
    }
}

static void draw_rug(struct draw_list *list, struct box rug)
{
    struct box middle = box_grow(rug, -73);
    struct box weave = box_at(rug.centre, floorf(middle.size.x / WEAVE_SIZE) * WEAVE_SIZE,
                              floorf(middle.size.y / WEAVE_SIZE) * WEAVE_SIZE);

    draw_fringe(list, rug);
    draw_shape(list, (struct box){ vec_offset(rug.centre, 0, 8), rug.size },
               (struct shape_style){ .fill = RUG_SHADOW, .radius = 37 });
    draw_shape(list, rug, (struct shape_style){ .fill = RUG_BORDER, .radius = 37 });
    draw_shape(list, box_grow(rug, -25),
               (struct shape_style){
                   .fill = RUG_BORDER, .radius = 22, .outline = RUG_STITCH, .outline_width = 5 });
    draw_studs(list, box_grow(rug, -51));
    draw_shape(list, middle, (struct shape_style){ .fill = RUG_MIDDLE, .radius = 12 });
    draw_tiled(list, "chase/weave", weave, 1);
    draw_picture(list, "chase/medallion", rug.centre);
}

static void draw_furniture(struct draw_list *list, bool roomy)
{
    struct vec field = list->field;
    float tucked = roomy ? 0 : 50; /* a narrow room pushes it further out of sight */

    draw_picture(list, "chase/sofa", vec(45 - tucked, field.y * 0.55f));
    draw_picture(list, "chase/table", vec(field.x - 24 + tucked / 2, field.y * 0.38f));
    draw_picture(list, "chase/crayons", vec(roomy ? field.x * 0.21f : 220, field.y - 30));
    draw_picture(list, "chase/blocks", vec(field.x * (roomy ? 0.58f : 0.54f), field.y - 30));
    draw_picture(list, "chase/plant", vec(field.x - 52 + tucked / 2, field.y - 58));
    draw_picture(list, "chase/yarn", vec(field.x - 180 + tucked * 0.6f, field.y - 160));
}

void chase_draw_room(struct draw_list *list)
{
    struct vec field = list->field;
    bool roomy = field.x >= 1100;
    float side = roomy ? 147 : 76;
    float end = field.x > field.y ? 67 : 96;

    draw_tiled(list, "chase/planks", box_of(field), 1);
    draw_rug(list, box_edges(side, WALL_HEIGHT + end, field.x - side, field.y - end));
    draw_picture(list, "chase/sunlight", vec(field.x * 0.72f, 150));
    draw_furniture(list, roomy);
    draw_tiled(list, "chase/wall", box_edges(0, 0, field.x, 88), 1);
    if (roomy)
        draw_picture(list, "chase/hole", vec((field.x / 2 + 45) / 2, WALL_HEIGHT - 28));
    draw_stretched(list, "chase/vignette", box_of(field));
    draw_end_backdrop(list);
}
