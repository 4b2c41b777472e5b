#include <png.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "render/pictures/png.h"
#include "support/easel.h"
#include "support/scratch.h"
#include "support/test.h"

struct kind {
    int color_type, depth, interlace;
};

static const struct kind plain = { PNG_COLOR_TYPE_RGB, 8, PNG_INTERLACE_NONE };

/* All white, which is every bit set in each kind of file. */
static void write_white(const char *path, int width, int height, struct kind kind)
{
    png_struct *png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_info *info = png_create_info_struct(png);
    FILE *file = fopen(path, "wbe");
    uint8_t *row = memset(allocate(width, 8), 0xff, (size_t)width * 8);

    png_init_io(png, file);
    png_set_compression_level(png, 1);
    png_set_filter(png, 0, PNG_FILTER_NONE);
    png_set_IHDR(png, info, width, height, kind.depth, kind.color_type, kind.interlace, 0, 0);
    if (kind.color_type == PNG_COLOR_TYPE_PALETTE)
        png_set_PLTE(png, info, (png_color[]){ { 0, 0, 0 }, { 255, 255, 255 } }, 2);
    png_write_info(png, info);
    for (int rows = height * png_set_interlace_handling(png); rows > 0; rows--)
        png_write_row(png, row);
    png_write_end(png, info);
    png_destroy_write_struct(&png, &info);
    fclose(file);
    free(row);
}

struct themed {
    struct easel *easel;
    struct scratch_path theme, flat, logo;
};

/* test/flat is 45 pixels square here. */
static struct themed themed_easel(void)
{
    struct themed t = { .easel = easel_of_size(120, 120, 1.5f), .theme = scratch_folder() };

    mkdir(scratch_join(t.theme.text, "pictures").text, 0700);
    mkdir(scratch_join(t.theme.text, "pictures/test").text, 0700);
    t.flat = scratch_join(t.theme.text, "pictures/test/flat.png");
    t.logo = scratch_join(t.theme.text, "pictures/logo.png");
    renderer_set_theme(t.easel->renderer, t.theme.text);
    return t;
}

static void paint(struct easel *easel, const char *name)
{
    draw_picture(&easel->list, name, vec(40, 40));
    easel_paint(easel);
}

static void paint_fitted(struct easel *easel, const char *name)
{
    draw_fitted(&easel->list, name, box_at(vec(40, 40), 60, 40));
    easel_paint(easel);
}

static void assert_centred(const struct easel *easel, color fill, int width, int height)
{
    struct rect marks = easel_marks(easel);

    assert_int_equal(marks.width, width);
    assert_int_equal(easel_count(easel, fill), width * height);
    assert_near(marks.x + width / 2.0, 60, 0.5);
    assert_near(marks.y + height / 2.0, 60, 0.5);
}

TEST(every_kind_of_png_stands_in_at_our_size_and_its_own_proportions)
{
    static const struct kind kinds[] = {
        { PNG_COLOR_TYPE_PALETTE, 1, PNG_INTERLACE_NONE },
        { PNG_COLOR_TYPE_GRAY, 2, PNG_INTERLACE_ADAM7 },
        { PNG_COLOR_TYPE_GRAY_ALPHA, 16, PNG_INTERLACE_NONE },
        { PNG_COLOR_TYPE_RGB, 16, PNG_INTERLACE_ADAM7 },
        { PNG_COLOR_TYPE_RGB_ALPHA, 8, PNG_INTERLACE_ADAM7 },
    };
    struct themed t = themed_easel();
    struct error err;

    for (int i = 0; i < ARRAY_COUNT(kinds); i++) {
        int unit = 1 + 70 * i;

        write_white(t.flat.text, i % 2 ? unit : 3 * unit, i % 2 ? 3 * unit : unit, kinds[i]);
        assert_true(png_check(t.flat.text, &err));
        renderer_set_theme(t.easel->renderer, t.theme.text);
        paint(t.easel, "test/flat");
        assert_centred(t.easel, COLOR_WHITE, i % 2 ? 15 : 45, i % 2 ? 45 : 15);
    }
    easel_destroy(t.easel);
}

TEST(what_the_theme_lacks_stays_ours_and_so_does_all_once_it_is_gone)
{
    struct themed t = themed_easel();

    write_white(t.flat.text, 8, 8, plain);
    scratch_log_begin();
    paint(t.easel, "test/quarters");

    char *log = scratch_log_end();

    assert_string_equal(log, "");
    assert_int_equal(easel_pixel(t.easel, 50, 50), RED);
    paint(t.easel, "test/flat");
    assert_centred(t.easel, COLOR_WHITE, 45, 45);
    renderer_set_theme(t.easel->renderer, "");
    paint(t.easel, "test/flat");
    assert_centred(t.easel, COLOR_GOLD, 45, 45);
    free(log);
    easel_destroy(t.easel);
}

TEST(a_picture_that_only_the_theme_has_is_fitted_into_its_box)
{
    struct themed t = themed_easel();

    write_white(t.logo.text, 900, 300, plain);
    write_white(t.flat.text, 5, 10, plain);
    paint_fitted(t.easel, "logo");
    assert_centred(t.easel, COLOR_WHITE, 90, 30);
    paint_fitted(t.easel, "test/flat");
    assert_centred(t.easel, COLOR_WHITE, 30, 60);
    easel_destroy(t.easel);
}

static void assert_gives_way(struct themed *t, bool fitted_first, const char *cause)
{
    struct error err;

    assert_false(png_check(t->flat.text, &err));
    assert_contains(err.message, t->flat.text);
    assert_contains(err.message, cause);
    renderer_set_theme(t->easel->renderer, t->theme.text);
    scratch_log_begin();
    for (int i = fitted_first; i < 4; i++) {
        (i % 2 ? paint_fitted : paint)(t->easel, "test/flat");
        assert_int_equal(easel_count(t->easel, COLOR_GOLD), i % 2 ? 60 * 60 : 45 * 45);
    }

    char *log = scratch_log_end();

    assert_contains(log, err.message);
    assert_string_equal(strchr(log, '\n'), "\n");
    free(log);
}

TEST(a_broken_or_oversized_file_is_named_once_and_ours_is_used)
{
    struct themed t = themed_easel();

    scratch_write(t.flat.text, "GIF89a, renamed", 15);
    assert_gives_way(&t, false, "Not a PNG");
    write_white(t.flat.text, 200, 200, plain);
    assert_int_equal(truncate(t.flat.text, 100), 0);
    assert_gives_way(&t, false, "cannot read");
    assert_gives_way(&t, true, "cannot read");
    write_white(t.flat.text, 5000, 4000, (struct kind){ PNG_COLOR_TYPE_GRAY, 1, 0 });
    assert_gives_way(&t, false, "5000x4000");
    assert_int_equal(unlink(t.flat.text), 0);
    assert_int_equal(mkfifo(t.flat.text, 0600), 0);
    assert_gives_way(&t, false, "not a file");
    easel_destroy(t.easel);
}
