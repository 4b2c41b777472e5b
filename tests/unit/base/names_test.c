#include "support/test.h"

#include "base/names.h"
#include "base/util.h"

TEST(rude_names_are_known_in_any_case_and_with_digits_for_letters)
{
    static const char *const rude[] = { "ASS", "ass", "A55", "4SS", "S3X", "T1T", "P00", "S1T" };
    static const char *const fine[] = { "", "A", "AS", "AMY", "SAM", "LEO", "123", ":cat" };

    for (size_t i = 0; i < ARRAY_LEN(rude); i++) {
        assert_true(name_is_rude(rude[i]));
        assert_false(name_is_rude(fine[i]));
    }
}

TEST(a_listed_name_matches_whichever_side_has_the_digits)
{
    struct name_list list = { 2, { "B0B", "EVE" } };

    assert_true(name_is_listed("BOB", &list));
    assert_true(name_is_listed("3V3", &list));
    assert_false(name_is_listed("BO", &list));
}
