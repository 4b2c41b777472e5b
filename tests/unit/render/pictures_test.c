#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/rng.h"
#include "render/pictures/baked.h"
#include "render/pictures/png.h"
#include "render/sprites/image.h"
#include "support/easel.h"
#include "support/scratch.h"
#include "support/test.h"

static const float scales[] = { 0.3f, 480.f / 720, 1, 768.f / 720, 1.5f, 2, 3 };

static const char *asset_path(const char *name)
{
    static char path[PATH_MAX];

    snprintf(path, sizeof(path), "%s/%s", easel_assets(), name);
    return path;
}

static int grey(const struct easel *easel, int x, int y)
{
    return (int)(easel_pixel(easel, x, y) & 0xff);
}

static struct rect paint_posed(struct easel *easel, const char *name, struct pose pose)
{
    draw_posed(&easel->list, name, vec_scale(easel->view.field, 0.5f), pose);
    easel_paint(easel);
    return easel_marks(easel);
}

TEST(a_picture_keeps_its_size_in_units_and_its_crisp_edges_at_every_scale)
{
    for (size_t i = 0; i < ARRAY_LEN(scales); i++) {
        struct easel *easel = easel_of_size(120, 120, scales[i]);
        struct rect marks = paint_posed(easel, "test/flat", (struct pose){ 0 });

        assert_near(marks.width, 30 * scales[i], 1);
        assert_near(marks.x + marks.width / 2.0, 60, 0.5);
        assert_int_equal(easel_count(easel, COLOR_GOLD), marks.width * marks.height);
        easel_destroy(easel);
    }
}

TEST(each_set_is_shown_pixel_for_pixel_on_its_own_screen)
{
    for (int set = 1; set <= 2; set++) {
        struct easel *easel = easel_of_size(240, 240, 1.5f * set);
        struct rect marks = paint_posed(easel, "test/stripes", (struct pose){ 0 });

        assert_int_equal(marks.width, 96 * set);
        for (int x = 0; x < marks.width; x++)
            assert_int_equal(grey(easel, marks.x + x, 120), x % 2 * 255);
        easel_destroy(easel);
    }
}

TEST(fine_detail_averages_out_when_shrunk)
{
    struct easel *easel = easel_of_size(120, 120, 0.55f);
    struct rect marks = paint_posed(easel, "test/stripes", (struct pose){ 0 });

    for (int x = 0; x < marks.width; x++)
        assert_near(grey(easel, marks.x + x, 60), 128, 1);
    easel_destroy(easel);
}

TEST(a_pose_mirrors_first_and_then_turns_clockwise)
{
    static const struct {
        struct pose pose;
        uint32_t top_left, top_right;
        int width, height;
    } cases[] = {
        { { .scale = 1 }, RED, GREEN, 60, 30 },
        { { .mirror = true }, GREEN, RED, 60, 30 },
        { { .scale = 2 }, RED, GREEN, 120, 60 },
        { { .squash = 0.25f }, RED, GREEN, 75, 24 },
        { { .angle = TURN / 4 }, BLUE, RED, 30, 60 },
        { { .angle = -TURN / 4 }, GREEN, COLOR_WHITE, 30, 60 },
        { { .mirror = true, .squash = 0.25f, .angle = TURN / 4 }, COLOR_WHITE, GREEN, 24, 75 },
    };
    struct easel *easel = easel_of_size(150, 150, 1.5f);

    for (size_t i = 0; i < ARRAY_LEN(cases); i++) {
        struct rect marks = paint_posed(easel, "test/quarters", cases[i].pose);

        assert_near(marks.width, cases[i].width, 1);
        assert_near(marks.height, cases[i].height, 1);
        assert_int_equal(easel_pixel(easel, 70, 70), cases[i].top_left);
        assert_int_equal(easel_pixel(easel, 80, 70), cases[i].top_right);
    }
    easel_destroy(easel);
}

TEST(a_growing_picture_never_jumps_or_shrinks)
{
    struct easel *easel = easel_of_size(210, 210, 1.5f);
    int last = paint_posed(easel, "test/stripes", (struct pose){ .scale = 0.5f }).width;

    for (int step = 100; step < 400; step++) {
        int width =
            paint_posed(easel, "test/stripes", (struct pose){ .scale = step / 200.f }).width;

        assert_in_range(width, last, last + 3);
        last = width;
    }
    easel_destroy(easel);
}

TEST(tiles_repeat_without_seams_or_drift_at_any_scale)
{
    for (size_t i = 0; i < ARRAY_LEN(scales); i++) {
        struct easel *easel = easel_of_size(600, 90, scales[i]);
        float period = 20 * 1.13f * easel->view.scale;

        draw_tiled(&easel->list, "test/waves", box_of(easel->view.field), 1.13f);
        easel_paint(easel);
        for (int x = 0; x < 600; x++) {
            int y = x % 90;
            float wave = sinf((x + 0.5f) / period * TURN) + sinf((y + 0.5f) / period * TURN);

            assert_near(grey(easel, x, y), 128 + 60 * wave, scales[i] < 0.5f ? 12 : 4);
        }
        easel_destroy(easel);
    }
}

TEST(a_stretched_picture_fills_exactly_its_box)
{
    struct easel *easel = easel_of_size(400, 100, 1);

    draw_stretched(&easel->list, "test/flat", box_edges(10.4f, 20, 390.3f, 23));
    easel_paint(easel);
    assert_int_equal(easel_count(easel, COLOR_GOLD), 380 * 3);
    assert_int_equal(easel_count(easel, COLOR_INK), 400 * 100 - 380 * 3);
    easel_destroy(easel);
}

static void assert_logged_once(struct easel *easel, const char *name, const char *message)
{
    scratch_log_begin();
    for (int frame = 1; frame <= 3; frame++)
        paint_posed(easel, name, (struct pose){ .scale = frame });

    char *log = scratch_log_end();

    assert_contains(log, message);
    assert_string_equal(strchr(log, '\n'), "\n");
    free(log);
}

TEST(a_missing_or_damaged_picture_is_logged_once_and_skipped)
{
    struct easel *easel = easel_of_size(64, 64, 1);
    struct image *image = image_create(64, 64);
    struct error err;

    assert_logged_once(easel, "test/none", "missing picture test/none");

    assert_true(baked_save(asset_path("baked/1080/test/cut.baked"), image, &err));
    free(image);
    assert_int_equal(truncate(asset_path("baked/1080/test/cut.baked"), 30), 0);
    assert_logged_once(easel, "test/cut", "test/cut.baked: it is damaged");
    assert_int_equal(easel_count(easel, COLOR_INK), 64 * 64);
    easel_destroy(easel);
}

TEST(a_baked_picture_loads_back_and_no_changed_byte_gets_through)
{
    const char *path = asset_path("whole.baked");
    struct image *image = image_create(21, 5);
    struct rng rng = rng_seed(1);
    struct error err;

    for (int i = 0; i < image->width * image->height; i++)
        image_row(image, i / image->width)[i % image->width] = 0xff000000 | rng_below(&rng, 3);
    assert_true(baked_save(path, image, &err));

    struct image *loaded = baked_load(path, &err);
    int file = open(path, O_RDWR | O_CLOEXEC);
    uint8_t byte;

    assert_memory_equal(loaded, image, image_size(image));
    for (off_t at = 0; pread(file, &byte, 1, at) == 1; at++) {
        assert_int_equal(pwrite(file, &(uint8_t){ byte ^ 0x40 }, 1, at), 1);
        assert_null(baked_load(path, &err));
        assert_contains(err.message, "is damaged");
        assert_int_equal(pwrite(file, &byte, 1, at), 1);
    }
    close(file);
    free(loaded);
    free(image);
}

TEST(a_saved_picture_loads_back_whatever_its_spare_bytes_held)
{
    uint32_t pixels[] = { 0x00123456, 0x80abcdef, 0, 0xff000000, 0x00ffffff, 0 };
    struct pixels picture = { .data = pixels, .width = 2, .height = 2, .pitch = 12 };
    struct error err;

    assert_true(png_save(asset_path("saved.png"), &picture, &err));

    struct image *image = png_load(asset_path("saved.png"), &err);

    assert_memory_equal(image_row(image, 0), ((uint32_t[]){ 0xff123456, 0xffabcdef }), 8);
    assert_memory_equal(image_row(image, 1), ((uint32_t[]){ 0xff000000, 0xffffffff }), 8);
    free(image);
}

TEST(a_failed_save_names_its_cause)
{
    struct pixels picture = { .data = &(uint32_t){ 0 }, .width = 1, .height = 1, .pitch = 4 };
    struct error err;

    assert_false(png_save(asset_path("nowhere/saved.png"), &picture, &err));
    assert_contains(err.message, "nowhere/saved.png: No such file or directory");
}

TEST(an_oversized_picture_is_refused_with_the_limit)
{
    static uint32_t row[8193];
    struct pixels picture = { .data = row, .width = ARRAY_COUNT(row), .height = 1 };
    struct error err;

    assert_true(png_save(asset_path("wide.png"), &picture, &err));
    assert_null(png_load(asset_path("wide.png"), &err));
    assert_contains(err.message, "at most 8192");
}
