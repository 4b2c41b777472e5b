#include <malloc.h>

#include "support/easel.h"
#include "support/test.h"

static void draw_scene(struct draw_list *list, float x)
{
    draw_begin(list, list->field, 0);
    draw_tiled(list, "test/waves", box_of(list->field), 1);
    draw_end_backdrop(list);
    draw_shape(list, box_at(vec(x, 150), 90, 40), (struct shape_style){ RED, 10, BLUE, 2 });
    draw_posed(list, "test/ball", vec(x, 60), (struct pose){ .angle = 1, .fade = x / 1000 });
    draw_text(list, vec(x, 150), "12", (struct text_style){ 30, GREEN, .outlined = true });
}

/* Paints the list, and returns the area of the damage. */
static int damaged_area(struct easel *easel)
{
    struct damage_rects damage;
    int area = 0;

    renderer_prepare(easel->renderer, &easel->list);
    renderer_paint(easel->renderer, &easel->panel, &damage);
    for (int i = 0; i < damage.count; i++)
        area += damage.rects[i].width * damage.rects[i].height;
    draw_begin(&easel->list, easel->view.field, 0);
    return area;
}

TEST(missing_assets_are_named)
{
    struct error err;

    assert_null(renderer_create("/nonexistent", &err));
    assert_contains(err.message, "/nonexistent/baked");
}

TEST(a_frame_counts_as_new_until_it_has_been_painted)
{
    struct easel *easel = easel_of_size(320, 200, 1);

    draw_scene(&easel->list, 100.1f);
    assert_true(renderer_prepare(easel->renderer, &easel->list));
    assert_true(renderer_prepare(easel->renderer, &easel->list));
    renderer_snapshot(easel->renderer, &easel->panel);
    assert_true(renderer_prepare(easel->renderer, &easel->list));
    easel_paint(easel);

    draw_scene(&easel->list, 100.2f);
    renderer_set_view(easel->renderer, &easel->view);
    renderer_set_theme(easel->renderer, "");
    assert_false(renderer_prepare(easel->renderer, &easel->list));
    assert_int_equal(damaged_area(easel), 0);
    draw_scene(&easel->list, 101);
    assert_true(renderer_prepare(easel->renderer, &easel->list));
    easel_destroy(easel);
}

TEST(a_new_view_repaints_a_buffer_of_any_age_and_leaves_black_around_the_field)
{
    struct easel *easel = easel_of_size(320, 200, 1);

    easel_paint(easel);
    easel->view = view_create((struct mounting){ 320, 200, .rotation = 0 }, vec(100, 100));
    renderer_set_view(easel->renderer, &easel->view);
    draw_fill(&easel->list, box_at(vec(50, 50), 1000, 1000), RED);
    easel_paint(easel);
    assert_int_equal(easel_count(easel, RED), 200 * 200);
    assert_int_equal(easel_count(easel, BLACK), 120 * 200);
    easel_destroy(easel);
}

static bool is_new(struct easel *easel, struct draw_item item, const char *text)
{
    draw_text(&easel->list, vec(0, 0), text, (struct text_style){ .size = 1 });
    easel->list.items[0] = item;
    draw_end_backdrop(&easel->list);

    bool changed = renderer_prepare(easel->renderer, &easel->list);

    easel_paint(easel);
    return changed;
}

TEST(every_property_of_the_scenery_counts_as_a_change)
{
    struct easel *easel = easel_of_size(32, 32, 1);
    struct draw_item item = { DRAW_PICTURE, .picture = { "test/ball", { .scale = 1 } } };

#define assert_noticed(change) assert_true(((change), is_new(easel, item, "a")))
    assert_true(is_new(easel, item, "a"));
    assert_false(is_new(easel, item, "a"));
    assert_noticed(item.box.centre.x++);
    assert_noticed(item.clip.size.y++);
    assert_noticed(item.picture.name = "test/mist");
    assert_noticed(item.picture.pose.mirror = true);
    assert_noticed(item.picture.pose.scale++);
    assert_noticed(item.picture.pose.squash++);
    assert_noticed(item.picture.pose.angle++);
    assert_noticed(item.picture.pose.fade++);
    assert_noticed(item.kind = DRAW_TILED);
    assert_noticed(item = (struct draw_item){ .kind = DRAW_SHAPE });
    assert_noticed(item.box.size.x++);
    assert_noticed(item.shape.fill++);
    assert_noticed(item.shape.radius++);
    assert_noticed(item.shape.outline++);
    assert_noticed(item.shape.outline_width++);
    assert_noticed(item = (struct draw_item){ .kind = DRAW_TEXT });
    assert_noticed(item.text.style.size++);
    assert_noticed(item.text.style.fill++);
    assert_noticed(item.text.style.outlined = true);
    assert_noticed(item.text.style.align = ALIGN_LEFT);
    assert_noticed(item.text.style.max_width++);
    assert_noticed(item.text.style.fade++);
    assert_true(is_new(easel, item, "b"));
    easel_destroy(easel);
}

TEST(wrong_guesses_and_changes_of_view_in_mid_work_change_no_pixel)
{
    struct easel *plain = easel_of_size(320, 200, 1);
    struct easel *harried = easel_of_size(320, 200, 1);
    struct draw_list *list = &harried->list;

    for (int frame = 0; frame < 60; frame++) {
        draw_picture(list, "test/ball", vec(frame % 7, 0));
        draw_end_backdrop(list);
        for (int i = 0; i < 80; i++)
            draw_numbered(list, vec(50, 50), "{n}", i + frame,
                          (struct text_style){ .size = 9, RED });
        renderer_expect(harried->renderer, list, ODDS_LIKELY);
        if (frame % 10 == 3)
            renderer_set_theme(harried->renderer, frame % 20 == 3 ? "/nonexistent" : "");
        if (frame % 10 == 7) {
            struct view other =
                view_create((struct mounting){ 200, 320, .rotation = 90 }, harried->view.field);

            renderer_set_view(harried->renderer, &other);
            renderer_expect(harried->renderer, list, ODDS_LIKELY);
            renderer_set_view(harried->renderer, &harried->view);
        }
        if (frame % 3)
            draw_scene(list, frame);
        plain->list = *list;
        easel_paint(plain);
        easel_paint(harried);
        assert_int_equal(easel_hash(harried), easel_hash(plain));
    }
    easel_destroy(harried);
    easel_destroy(plain);
}

TEST(motion_behind_something_opaque_costs_nothing)
{
    struct easel *easel = easel_of_size(320, 200, 1);

    for (int frame = 0; frame < 2; frame++) {
        draw_scene(&easel->list, 100 + 30 * frame);
        draw_fill(&easel->list, box_of(easel->view.field), RED);
        assert_int_equal(renderer_prepare(easel->renderer, &easel->list), frame == 0);
        easel_paint(easel);
    }
    for (int frame = 0; frame < 2; frame++) {
        draw_picture(&easel->list, "test/flat", vec(150 + 9 * frame, 100));
        draw_disc(&easel->list, vec(160, 100), 90, BLUE);
        assert_int_equal(renderer_prepare(easel->renderer, &easel->list), frame == 0);
        easel_paint(easel);
    }
    easel_destroy(easel);
}

TEST(a_growing_fill_or_clip_repaints_only_its_moving_edge)
{
    struct easel *easel = easel_of_size(320, 192, 1);

    for (int frame = 0; frame < 3; frame++) {
        struct box box = box_edges(0, 0, 194 + 4 * frame, 192);

        draw_fill(&easel->list, box, 0x80ff0000);
        draw_clip(&easel->list, box);
        draw_stretched(&easel->list, "test/mist", box_of(easel->view.field));
        assert_int_equal(damaged_area(easel), frame ? 16 * 192 : 320 * 192);
        easel->panel.age = 1;
    }
    easel_destroy(easel);
}

TEST(absurd_numbers_neither_crash_nor_linger)
{
    static const float numbers[] = { NAN, INFINITY, -INFINITY, 1e30f, -1e9f, 3e4f, 1e-30f, -1 };
    struct easel *easel = easel_of_size(96, 64, 1);
    struct draw_list *list = &easel->list;
    struct vec at = vec(40, 30);

    for (size_t i = 0; i < ARRAY_LEN(numbers); i++) {
        float n = numbers[i];
        struct box boxes[] = { box_at(vec(n, n), 9, 9), box_at(at, n, n), box_at(at, n, 9) };
        struct pose poses[] = { { .scale = n },
                                { .squash = n },
                                { .angle = n },
                                { .fade = n },
                                { .scale = n, .squash = n, .angle = 1 } };

        for (size_t j = 0; j < ARRAY_LEN(boxes); j++) {
            draw_fill(list, boxes[j], RED);
            draw_shape(list, boxes[j], (struct shape_style){ RED, n, BLUE, n });
            draw_stretched(list, "test/ball", boxes[j]);
            draw_tiled(list, "test/ball", boxes[j], n);
            draw_tiled(list, "test/ball", boxes[j], 1);
            draw_text(list, boxes[j].centre, "x", (struct text_style){ n, RED, .outlined = true });
            draw_text(list, at, "x", (struct text_style){ 20, RED, .max_width = n, .fade = n });
        }
        for (size_t j = 0; j < ARRAY_LEN(poses); j++)
            draw_posed(list, "test/ball", at, poses[j]);
        easel_paint(easel);
    }
    easel_paint(easel);
    assert_int_equal(easel_count(easel, COLOR_INK), 96 * 64);
    easel_destroy(easel);
}

TEST(a_full_list_is_drawn_to_its_last_item)
{
    struct easel *easel = easel_of_size(MAX_DRAW_ITEMS, 16, 1);

    for (int i = 0; i < MAX_DRAW_ITEMS; i++)
        draw_fill(&easel->list, box_edges(i, 0, i + 1, 1), RED);
    easel_paint(easel);
    assert_int_equal(easel_count(easel, RED), MAX_DRAW_ITEMS);
    easel_destroy(easel);
}

/* The address sanitizer has an allocator of its own. */
#ifndef __SANITIZE_ADDRESS__

void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);

static _Thread_local volatile int allocations;

void *malloc(size_t size)
{
    allocations++;
    return __libc_malloc(size);
}

void *calloc(size_t nmemb, size_t size)
{
    allocations++;
    return __libc_calloc(nmemb, size);
}

TEST(moving_fading_and_expecting_what_is_ready_allocate_nothing)
{
    struct easel *easel = easel_of_size(320, 200, 1.3f);

    easel_paint(easel);
    draw_scene(&easel->list, 50);
    easel_paint(easel);
    assert_true(allocations > 0);
    allocations = 0;
    for (int frame = 0; frame < 100; frame++) {
        draw_scene(&easel->list, 3.37f * frame);
        renderer_expect(easel->renderer, &easel->list, ODDS_LIKELY);
        easel_paint(easel);
    }
    assert_int_equal(allocations, 0);
    easel_destroy(easel);
}

TEST(an_expected_frame_is_made_on_another_thread_and_looks_the_same)
{
    struct easel *surprised = easel_of_size(320, 200, 1.3f);
    struct easel *warned = easel_of_size(320, 200, 1.3f);

    draw_scene(&surprised->list, 50);
    easel_paint(surprised);

    draw_shape(&warned->list, box_at(vec(50, 50), 90, 40),
               (struct shape_style){ RED, 10, BLUE, 2 });
    easel_paint(warned);
    draw_scene(&warned->list, 50);
    renderer_expect(warned->renderer, &warned->list, ODDS_LIKELY);
    renderer_settle(warned->renderer);
    allocations = 0;
    easel_paint(warned);
    assert_int_equal(allocations, 0);
    assert_int_equal(easel_hash(warned), easel_hash(surprised));
    easel_destroy(warned);
    easel_destroy(surprised);
}

TEST(only_a_certain_frame_has_its_poses_and_shapes_made_ahead)
{
    struct easel *easel = easel_of_size(320, 200, 1.3f);

    draw_picture(&easel->list, "test/ball", vec(50, 50));
    easel_paint(easel);
    draw_posed(&easel->list, "test/ball", vec(50, 50), (struct pose){ .angle = 1 });
    draw_disc(&easel->list, vec(90, 50), 20, RED);
    assert_int_equal(renderer_expect(easel->renderer, &easel->list, ODDS_LIKELY), 0);
    assert_int_equal(renderer_expect(easel->renderer, &easel->list, ODDS_CERTAIN), 2);
    renderer_settle(easel->renderer);
    allocations = 0;
    easel_paint(easel);
    assert_int_equal(allocations, 0);
    assert_true(easel_count(easel, RED) > 0);
    easel_destroy(easel);
}

static size_t heap_in_use(void)
{
    struct mallinfo2 heap = mallinfo2();

    return heap.uordblks + heap.hblkhd;
}

TEST(endless_new_poses_and_strings_stay_within_the_budget)
{
    struct easel *easel = easel_of_size(320, 200, 1.5f);
    size_t before = heap_in_use();

    for (int frame = 0; frame < 1200; frame++) {
        draw_posed(&easel->list, "test/ball", vec(100, 60),
                   (struct pose){ .scale = 1 + frame % 7 / 10.f, .angle = frame / 10.f });
        draw_numbered(&easel->list, vec(100, 60), "{n}", frame,
                      (struct text_style){ .size = 40, RED });
        easel_paint(easel);
    }
    assert_in_range(heap_in_use() - before, 14 << 20, 19 << 20);
    easel_destroy(easel);
}

#endif
