#include "scene/phrases.h"
#include "support/test.h"

static struct phrase ours[] = {
    { "Star Catcher", { "Sternen\u00adfänger" } },
    { "Cat & Mouse", { "ネコと\u200bネズミ" } },
    { "Slow", { "Langsam" } },
    { "{n} left", { "one left", "{n} left, %s" } },
};
static const struct phrasebook book = {
    .plural = { 2, { [2] = 1, [102] = 1 } },
    .count = ARRAY_COUNT(ours),
    .phrases = ours,
};

TEST(a_phrase_that_is_not_translated_stays_as_it_is)
{
    assert_string_equal(phrase_on_one_line(NULL, "Level {n}", 7).text, "Level 7");
    assert_string_equal(phrase_on_one_line(&book, "Level {n}", -7).text, "Level -7");
}

TEST(the_number_picks_the_form_and_the_words_are_no_format_string)
{
    assert_string_equal(phrase_on_one_line(&book, "{n} left", 1).text, "one left");
    assert_string_equal(phrase_on_one_line(&book, "{n} left", 2).text, "2 left, %s");
    assert_string_equal(phrase_on_one_line(&book, "{n} left", 5002).text, "5002 left, %s");
    assert_string_equal(phrase_on_one_line(&book, "Slow", 2).text, "Langsam");
}

TEST(a_book_on_top_changes_only_its_own_phrases)
{
    struct phrase theirs = { "Slow", { "Gemütlich" } };
    struct phrasebook over = { .beneath = &book, .count = 1, .phrases = &theirs };

    assert_string_equal(phrase_on_one_line(&over, "Slow", 1).text, "Gemütlich");
    assert_string_equal(phrase_on_one_line(&over, "{n} left", 2).text, "2 left, %s");
}

TEST(places_to_break_a_line_show_only_where_it_is_broken)
{
    assert_string_equal(phrase_on_one_line(&book, "Star Catcher", 1).text, "Sternenfänger");
    assert_string_equal(phrase_on_two_lines(&book, "Star Catcher").text, "Sternen-\nfänger");
    assert_string_equal(phrase_on_one_line(&book, "Cat & Mouse", 1).text, "ネコとネズミ");
    assert_string_equal(phrase_on_two_lines(&book, "Cat & Mouse").text, "ネコと\nネズミ");
    assert_string_equal(phrase_on_two_lines(NULL, "Cat & Mouse").text, "Cat &\nMouse");
    assert_string_equal(phrase_on_two_lines(&book, "Slow").text, "Langsam");
}

TEST(words_that_outgrow_their_room_are_cut_short)
{
    char source[3 * 60 + 1] = "";

    for (size_t i = 0; i + 1 < sizeof(source); i++)
        source[i] = "{n}"[i % 3];
    assert_int_equal(strlen(phrase_on_one_line(NULL, source, 1000000).text),
                     sizeof(struct phrase_text) - 1);
}
