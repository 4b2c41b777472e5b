#include "support/easel.h"
#include "support/test.h"

/* How many pixels' worth of pure red lie on black. */
static double red_area(const struct easel *easel)
{
    double area = 0;

    for (int y = 0; y < easel->panel.height; y++) {
        for (int x = 0; x < easel->panel.width; x++)
            area += (easel_pixel(easel, x, y) >> 16 & 0xff) / 255.0;
    }
    return area;
}

static void paint_on_black(struct easel *easel, struct box box, struct shape_style style)
{
    draw_fill(&easel->list, box_of(easel->view.field), BLACK);
    draw_shape(&easel->list, box, style);
    easel_paint(easel);
}

TEST(discs_and_rings_are_antialiased_to_their_true_area)
{
    struct easel *easel = easel_of_size(200, 200, 2);

    for (int radius = 3; radius < 50; radius += 5) {
        struct box box = box_at(vec(50, 50), 2 * radius, 2 * radius);
        double disc = M_PI * 4 * radius * radius;
        double hole = M_PI * 4 * (radius - 1.5) * (radius - 1.5);

        paint_on_black(easel, box, (struct shape_style){ .fill = RED, .radius = 99 });
        assert_near(red_area(easel), disc, 2);
        assert_true(easel_count(easel, RED) + easel_count(easel, BLACK) < 200 * 200 - radius);
        paint_on_black(easel, box, (struct shape_style){ COLOR_NONE, 99, RED, 1.5f });
        assert_near(red_area(easel), disc - hole, 3);
    }
    easel_destroy(easel);
}

TEST(the_outline_lies_inside_the_box)
{
    struct easel *easel = easel_of_size(200, 100, 1);

    paint_on_black(easel, box_edges(20, 10, 180, 90), (struct shape_style){ RED, 0, BLUE, 4 });
    assert_int_equal(easel_count(easel, RED), 152 * 72);
    assert_int_equal(easel_count(easel, BLUE), 160 * 80 - 152 * 72);
    assert_int_equal(easel_pixel(easel, 20, 10), BLUE);
    paint_on_black(easel, box_edges(20, 10, 180, 90), (struct shape_style){ RED, 20, BLUE, 4 });
    assert_int_equal(easel_pixel(easel, 22, 12), BLACK);
    assert_int_equal(easel_pixel(easel, 20, 50), BLUE);
    easel_destroy(easel);
}

TEST(a_translucent_fill_does_not_show_the_outline_through_it)
{
    struct easel *easel = easel_of_size(100, 100, 1);
    struct box box = box_at(vec(50, 50), 60, 60);

    paint_on_black(easel, box, (struct shape_style){ 0x80ff0000, 9, BLUE, 4 });
    assert_int_equal(easel_pixel(easel, 50, 50), 0xff800000);
    paint_on_black(easel, box, (struct shape_style){ .fill = 0x80ff0000 });
    assert_int_equal(easel_count(easel, 0xff800000), 60 * 60);
    easel_destroy(easel);
}

TEST(an_empty_or_negative_box_draws_nothing)
{
    static const struct vec sizes[] = { { 0, 0 }, { 0, 30 }, { 30, -30 }, { -30, -30 } };
    struct easel *easel = easel_of_size(100, 100, 1);

    for (size_t i = 0; i < ARRAY_LEN(sizes); i++) {
        struct box box = { { 50.5f, 50.5f }, sizes[i] };

        draw_fill(&easel->list, box, RED);
        draw_shape(&easel->list, box, (struct shape_style){ RED, 5, BLUE, 3 });
        draw_stretched(&easel->list, "test/flat", box);
        draw_tiled(&easel->list, "test/flat", box, 1);
        draw_clip(&easel->list, box);
        draw_disc(&easel->list, box.centre, 40, RED);
        draw_unclip(&easel->list);
    }
    easel_paint(easel);
    assert_int_equal(easel_count(easel, COLOR_INK), 100 * 100);
    easel_destroy(easel);
}

TEST(fills_that_touch_neither_overlap_nor_leave_a_gap)
{
    struct easel *easel = easel_of_size(200, 20, 0.77f);

    draw_fill(&easel->list, box_of(easel->view.field), BLACK);
    for (int i = 0; i < 40; i++)
        draw_fill(&easel->list, box_edges(7.25f * i, 0, 7.25f * (i + 1), 99), 0x80ff0000);
    easel_paint(easel);
    assert_int_equal(easel_count(easel, 0xff800000), 200 * 20);
    easel_destroy(easel);
}
