#include "support/test.h"

#include "base/util.h"
#include "settings/table.h"

static const char *const no_games[] = { NULL };

/* What a value reads as, or "refused". */
static struct setting_text read_back(const char *key, const char *value)
{
    struct settings settings;
    struct error err;
    const struct setting *setting = setting_find_dotted(key, &err);

    settings_init(&settings, no_games);
    if (setting_parse(setting, &settings, value, &err))
        return setting_format(setting, &settings);
    assert_contains(err.message, key);
    return (struct setting_text){ "refused" };
}

TEST(times_read_as_people_write_them_and_doubtful_ones_are_refused)
{
    static const char *const cases[][2] = {
        { "9:00-17:00", "09:00-17:00" },
        { "'09:00 – 17:00'", "09:00-17:00" },
        { "9:00 TO 12:30,19:00-2:00", "09:00-12:30, 19:00-02:00" },
        { "18:00-0:00", "18:00-24:00" },
        { "0:00-24:00", "always" },
        { "CLOSED", "closed" },
        { "9-5", "refused" },
        { "9:00-9:00", "refused" },
        { "9:00-5:00pm", "refused" },
        { "9:60-17:00", "refused" },
        { "9:00-25:00", "refused" },
        { "9:0-17:00", "refused" },
        { "24:00-1:00", "refused" },
    };

    for (size_t i = 0; i < ARRAY_LEN(cases); i++)
        assert_string_equal(read_back("hours.monday", cases[i][0]).text, cases[i][1]);
    assert_string_equal(read_back("hours.daily", "daily").text, "refused");
}

TEST(dates_must_exist_and_run_forwards)
{
    static const char *const cases[][2] = {
        { "12-25 2027-8-1..2027-8-14", "12-25, 2027-08-01 to 2027-08-14" },
        { "02-29", "02-29" },
        { "12-24 to 01-02", "12-24 to 01-02" },
        { "2027-02-29", "refused" },
        { "25-12", "refused" },
        { "12/25", "refused" },
        { "27-12-25", "refused" },
        { "2027-08-14 to 2027-08-01", "refused" },
        { "08-01 to 2027-08-14", "refused" },
    };

    for (size_t i = 0; i < ARRAY_LEN(cases); i++)
        assert_string_equal(read_back("hours.closed_dates", cases[i][0]).text, cases[i][1]);
}
