#include "support/test.h"

#include "scene/view.h"

static struct view best_view(int width, int height, int rotation, int margin)
{
    struct mounting mounting = { width, height, rotation, .margin_percent = margin };

    return view_create(mounting, view_best_field(mounting));
}

TEST(the_short_side_is_720_units_and_the_field_fills_the_screen)
{
    static const int sizes[][2] = { { 800, 480 }, { 1366, 768 }, { 1080, 1920 }, { 1280, 1024 } };

    for (size_t i = 0; i < ARRAY_LEN(sizes); i++) {
        struct view view = best_view(sizes[i][0], sizes[i][1], 0, 0);

        assert_near(fminf(view.field.x, view.field.y), 720, 0);
        assert_int_equal(view.area.width, sizes[i][0]);
        assert_int_equal(view.area.height, sizes[i][1]);
    }
}

TEST(a_screen_wider_than_21_to_9_is_letterboxed)
{
    struct view view = best_view(3840, 1080, 0, 0);

    assert_near(view.field.x, 1680, 0);
    assert_int_equal(view.area.x, 660);
}

TEST(a_margin_leaves_its_share_at_each_edge)
{
    struct view view = best_view(1920, 1080, 0, 5);

    assert_int_equal(view.area.x, 96);
    assert_int_equal(view.area.y, 54);
}

TEST(touch_and_picture_turn_together)
{
    for (int rotation = 0; rotation < 360; rotation += 90) {
        struct view view = best_view(1280, 720, rotation, 0);
        struct rect pixel = view_turn_rect(&view, (struct rect){ 100, 200, 1, 1 });
        struct vec touch = vec(((float)pixel.x + 0.5f) / 1280, ((float)pixel.y + 0.5f) / 720);

        assert_near(vec_distance(view_to_field(&view, touch), vec(100.5f, 200.5f)), 0, 0.01);
        assert_near(vec_distance(view_to_panel(&view, vec(100.5f, 200.5f)), touch), 0, 1e-5);
    }
}
