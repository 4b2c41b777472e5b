#include <fontconfig/fontconfig.h>

#include "render/text/layout.h"
#include "support/easel.h"
#include "support/test.h"

enum { WIDTH = 600, HEIGHT = 300, X = WIDTH / 2, Y = HEIGHT / 2 };

/* Paints on white, and measures. */
static struct rect paint_text(struct easel *easel, const char *text, struct text_style style)
{
    style.fill = RED;
    draw_fill(&easel->list, box_of(easel->view.field), COLOR_WHITE);
    draw_text(&easel->list, vec_scale(easel->view.field, 0.5f), text, style);
    easel_paint(easel);
    return easel_marks(easel);
}

static struct layout *lay_out(struct fonts **fonts, const char *text)
{
    struct error err;

    if (!*fonts)
        *fonts = fonts_open(&err);
    assert_non_null(*fonts);
    return layout_text(*fonts, text, ALIGN_LEFT);
}

/* Only Quicksand is a dependency: fonts for other scripts are the operator's choice. */
static void skip_unless_installed(const char *query)
{
    FcPattern *pattern = FcNameParse((const FcChar8 *)query);
    FcFontSet *found = FcFontList(NULL, pattern, NULL);
    int count = found->nfont;

    FcFontSetDestroy(found);
    FcPatternDestroy(pattern);
    FcFini();
    if (count == 0)
        skip();
}

static bool shows(struct placed_glyph glyph, uint32_t character)
{
    return glyph.index != 0 && glyph.index == FT_Get_Char_Index(glyph.face, character);
}

TEST(text_is_placed_by_the_middle_of_its_capitals_and_its_alignment)
{
    struct easel *easel = easel_of_size(WIDTH, HEIGHT, 2);
    struct rect marks = paint_text(easel, "HOH", (struct text_style){ .size = 50 });

    assert_near(marks.height, 76, 3);
    assert_near(marks.y + marks.height / 2.0, Y, 1);
    assert_near(marks.x + marks.width / 2.0, X, 1);
    marks = paint_text(easel, "HOH", (struct text_style){ .size = 50, .align = ALIGN_LEFT });
    assert_in_range(marks.x, X, X + 10);
    marks = paint_text(easel, "HOH", (struct text_style){ .size = 50, .align = ALIGN_RIGHT });
    assert_in_range(marks.x + marks.width, X - 10, X);
    easel_destroy(easel);
}

TEST(lines_are_centred_as_a_block)
{
    struct easel *easel = easel_of_size(WIDTH, HEIGHT, 1);
    struct rect one = paint_text(easel, "HHH", (struct text_style){ .size = 50 });
    struct rect three = paint_text(easel, "H\n\nHHH", (struct text_style){ .size = 50 });

    assert_int_equal(three.width, one.width);
    assert_near(three.height, one.height + 2 * 60, 1);
    assert_near(three.y + three.height / 2.0, Y, 1);
    easel_destroy(easel);
}

TEST(an_outline_surrounds_the_letters_with_a_shadow_below)
{
    struct easel *easel = easel_of_size(WIDTH, HEIGHT, 1);
    struct rect plain = paint_text(easel, "Hao", (struct text_style){ .size = 100 });
    int red = easel_count(easel, RED);

    assert_int_equal(easel_count(easel, COLOR_INK), 0);

    struct rect inked = paint_text(easel, "Hao", (struct text_style){ 100, .outlined = true });

    assert_near(easel_count(easel, RED), red, red / 100.0);
    assert_true(easel_count(easel, COLOR_INK) > red);
    assert_near(plain.x - inked.x, 9, 1);
    assert_near(plain.y - inked.y, 9, 1);
    assert_near(inked.height - plain.height, 2 * 9 + 6, 1);
    easel_destroy(easel);
}

TEST(only_text_that_is_too_wide_shrinks)
{
    struct easel *easel = easel_of_size(WIDTH, HEIGHT, 1.5f);
    struct text_style style = { .size = 40, .outlined = true };

    paint_text(easel, "Cat & Mouse", style);

    uint64_t unlimited = easel_hash(easel);

    style.max_width = 300;
    paint_text(easel, "Cat & Mouse", style);
    assert_true(easel_hash(easel) == unlimited);
    for (int width = 60; width < 240; width += 17) {
        style.max_width = width;
        assert_in_range(paint_text(easel, "Cat & Mouse", style).width, width * 1.4,
                        width * 1.5 + 1);
    }
    easel_destroy(easel);
}

TEST(a_timer_does_not_jiggle)
{
    struct easel *easel = easel_of_size(WIDTH, HEIGHT, 1);
    struct rect first = paint_text(easel, "T0:00T", (struct text_style){ .size = 90 });
    char text[16];

    for (int digit = 1; digit <= 9; digit++) {
        snprintf(text, sizeof(text), "T%d:%d%dT", digit, 10 - digit, digit);

        struct rect marks = paint_text(easel, text, (struct text_style){ .size = 90 });

        assert_int_equal(marks.x, first.x);
        assert_int_equal(marks.width, first.width);
    }
    easel_destroy(easel);
}

TEST(the_same_text_gives_the_same_pixels_whatever_was_drawn_before)
{
    struct easel *fresh = easel_of_size(WIDTH, HEIGHT, 1);
    struct easel *used = easel_of_size(WIDTH, HEIGHT, 1);

    paint_text(used, "قط level 21", (struct text_style){ 30.1f, .outlined = true });
    paint_text(used, "level 12", (struct text_style){ .size = 30.2f });
    paint_text(used, "level 12", (struct text_style){ .size = 30 });
    paint_text(fresh, "level 12", (struct text_style){ .size = 30 });
    assert_true(easel_hash(fresh) == easel_hash(used));
    easel_destroy(used);
    easel_destroy(fresh);
}

TEST(spaces_draw_nothing_and_the_longest_text_draws_what_fits)
{
    static char text[DRAW_TEXT_BYTES];
    struct easel *easel = easel_of_size(WIDTH, HEIGHT, 1);

    assert_int_equal(paint_text(easel, " \t\r\n ", (struct text_style){ .size = 40 }).width, 0);
    memset(text, 'W', sizeof(text) - 1);
    assert_near(paint_text(easel, text, (struct text_style){ .size = 90 }).width, WIDTH, 10);
    easel_destroy(easel);
}

TEST(arabic_is_joined_and_runs_from_the_right_with_its_numbers_from_the_left)
{
    skip_unless_installed(":lang=ar");

    struct fonts *fonts = NULL;
    struct layout *layout = lay_out(&fonts, "قط 12");

    assert_int_equal(layout->count, 5);
    assert_true(shows(layout->glyphs[0], '1'));
    assert_true(shows(layout->glyphs[1], '2'));
    assert_ptr_equal(layout->glyphs[0].face, fonts_main(fonts));
    assert_int_not_equal(layout->glyphs[4].index, 0);
    assert_false(shows(layout->glyphs[4], U'ق')); /* which is its unjoined form */
    assert_true(layout->glyphs[4].at.x > layout->glyphs[0].at.x);
    free(layout);
    fonts_close(fonts);
}

TEST(text_can_be_drawn_only_if_a_font_has_every_character)
{
    skip_unless_installed(":lang=ar");
    skip_unless_installed(":lang=ja");

    struct easel *easel = easel_of_size(16, 16, 1);

    assert_true(renderer_can_draw(easel->renderer, ""));
    assert_true(renderer_can_draw(easel->renderer, "Größe\n¡Sí! قط\u200f 12 猫ね"));
    assert_false(renderer_can_draw(easel->renderer, "a\nb \U000e0fff\U0010fffd"));
    easel_destroy(easel);
}

TEST(each_character_falls_back_to_a_font_that_has_it)
{
    skip_unless_installed(":lang=ja");

    struct fonts *fonts = NULL;
    struct layout *layout = lay_out(&fonts, "é猫ねZ");

    assert_int_equal(layout->count, 4);
    assert_true(shows(layout->glyphs[0], U'é'));
    assert_true(shows(layout->glyphs[1], U'猫'));
    assert_true(shows(layout->glyphs[2], U'ね'));
    assert_ptr_equal(layout->glyphs[3].face, fonts_main(fonts));
    free(layout);
    fonts_close(fonts);
}

TEST(bytes_that_are_not_utf8_show_as_replacements)
{
    skip_unless_installed(":charset=fffd");

    struct fonts *fonts = NULL;
    struct layout *layout = lay_out(&fonts, "A\xffZ\xe7");

    assert_int_equal(layout->count, 4);
    assert_true(shows(layout->glyphs[1], 0xfffd));
    assert_true(shows(layout->glyphs[2], 'Z'));
    assert_true(shows(layout->glyphs[3], 0xfffd));
    free(layout);
    fonts_close(fonts);
}
