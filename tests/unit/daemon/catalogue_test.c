#include "daemon/theme/catalogue.h"
#include "daemon/theme/plural.h"
#include "support/scratch.h"
#include "support/test.h"

static struct catalogue *read_text(const char *text, struct error *err)
{
    struct scratch_path path = scratch_join(scratch_folder().text, "xx.po");

    scratch_write(path.text, text, strlen(text));
    return catalogue_read(path.text, NULL, err);
}

TEST(plural_rules_work_out_as_the_compiler_has_them)
{
#define POLISH (n == 1 ? 0 : n % 10 >= 2 && n % 10 <= 4 && (n % 100 < 10 || n % 100 >= 20) ? 1 : 2)
#define SUMS ((n + 1 - 1 + 2 * 3) / 2 % 3 + !n > 1)
#define HEADER(rule) SPELL(nplurals = 3; plural = (rule);)
#define SPELL(text) #text
    struct plural_rule polish, sums;
    struct error err;

    assert_true(plural_rule_parse(HEADER(POLISH), &polish, &err));
    assert_true(plural_rule_parse(HEADER(SUMS), &sums, &err));
    for (int n = 0; n < ARRAY_COUNT(polish.forms); n++) {
        assert_int_equal(polish.forms[n], POLISH);
        assert_int_equal(sums.forms[n], SUMS);
    }
}

TEST(a_plural_rule_that_cannot_be_followed_is_refused)
{
    static const char *const bad[] = {
        "nplurals=INTEGER; plural=EXPRESSION;",
        "nplurals=2; plural=(n != 1;",
        "nplurals=2;",
        "nplurals=2; plural=n;",
        "nplurals=7; plural=0;",
        "nplurals=0; plural=0;",
        "nplurals=2; plural=n ? 1;",
    };
    struct plural_rule rule;
    struct error err;

    for (size_t i = 0; i < ARRAY_LEN(bad); i++) {
        assert_false(plural_rule_parse(bad[i], &rule, &err));
        assert_contains(err.message, "Plural-Forms");
    }
    assert_true(plural_rule_parse("nplurals=1; plural=n/0", &rule, &err));
}

TEST(arabic_counts_seconds_in_its_own_forms)
{
    struct error err;
    struct catalogue *arabic =
        catalogue_read(scratch_join(test_assets_dir(), "languages/ar.po").text, NULL, &err);
    const char *source = "{n} seconds left";

    assert_true(arabic->book.right_to_left);
    assert_string_equal(phrase_on_one_line(&arabic->book, source, 2).text, "بقيت ثانيتان");
    assert_string_equal(phrase_on_one_line(&arabic->book, source, 9).text, "بقيت 9 ثوانٍ");
    assert_string_equal(phrase_on_one_line(&arabic->book, source, 11).text, "بقيت 11 ثانية");
    catalogue_free(arabic);
}

TEST(a_file_from_windows_reads_the_same_and_doubtful_words_are_left_out)
{
    struct error err;
    struct catalogue *read = read_text("\ufeffmsgid \"Slow\"\r\nmsgstr \"Très lent\"\r\n\r\n"
                                       "#, fuzzy\r\nmsgid \"Today\"\r\nmsgstr \"Hier\"\r\n"
                                       "msgid \"Yum!\"\r\nmsgstr \"\"\r\n"
                                       "#~ msgid \"Old\"\r\n#~ msgstr \"Vieux\"",
                                       &err);

    assert_int_equal(read->book.count, 1);
    assert_string_equal(phrase_on_one_line(&read->book, "Slow", 1).text, "Très lent");
    catalogue_free(read);
}

TEST(a_broken_file_is_refused_with_its_cause)
{
    static const char *const cases[][2] = {
        { "msgid \"a\"\nmsgstr \"b\"\nmsgid \"c\"\nmsgsrt \"d\"\n", "xx.po:4: " },
        { "msgid \"a\"\nmsgstr \"b\"\nmsgid \"a\"\nmsgstr \"c\"\n", "duplicate" },
        { "msgid \"a\"\nmsgid_plural \"a\"\nmsgstr[0] \"b\"\n", "lacks msgstr[1]" },
        { "msgid \"a\"\nmsgstr \"caf\xe9\"\n", "save it as UTF-8" },
    };
    struct error err;

    for (size_t i = 0; i < ARRAY_LEN(cases); i++) {
        assert_null(read_text(cases[i][0], &err));
        assert_contains(err.message, cases[i][1]);
    }
}
