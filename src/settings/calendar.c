#include "settings/calendar.h"

#include <ctype.h>
#include <string.h>

#include "settings/words.h"

/* Each of these steps past what it reads, and past the spaces before it. */
static bool take(const char **text, const char *literal)
{
    const char *start = *text + strspn(*text, " \t");

    if (strncasecmp(start, literal, strlen(literal)) != 0)
        return false;
    *text = start + strlen(literal);
    return true;
}

static bool take_digits(const char **text, int least, int most, int *number)
{
    const char *start = *text + strspn(*text, " \t");
    int count = 0;

    for (*number = 0; isdigit((unsigned char)start[count]); count++) {
        if (count == most)
            return false;
        *number = *number * 10 + start[count] - '0';
    }
    if (count >= least)
        *text = start + count;
    return count >= least;
}

static bool take_time(const char **text, int *minutes)
{
    int hour;
    int minute;

    if (!take_digits(text, 1, 2, &hour) || !take(text, ":") || !take_digits(text, 2, 2, &minute))
        return false;
    *minutes = hour * 60 + minute;
    return minute < 60 && *minutes <= MINUTES_A_DAY;
}

static bool take_span(const char **text, struct span *span)
{
    if (!take_time(text, &span->from) ||
        !(take(text, "-") || take(text, "–") || take(text, "to")) || !take_time(text, &span->to))
        return false;
    if (span->to < span->from)
        span->to += MINUTES_A_DAY;
    /* 9:00-9:00 could mean all day, or not at all. */
    return span->from != span->to && span->from < MINUTES_A_DAY;
}

bool day_hours_parse(const struct setting *setting, struct settings *settings, const char *value,
                     struct error *err)
{
    struct day_hours day = { 0 };

    if (strcasecmp(value, "always") == 0) {
        day.spans[day.count++] = (struct span){ 0, MINUTES_A_DAY };
    } else if (strcasecmp(value, "daily") == 0 && strcmp(setting->name, "daily") != 0) {
        day.usual = true;
    } else if (strcasecmp(value, "closed") != 0) {
        for (const char *rest = value; *rest; take(&rest, ",")) {
            if (day.count == MAX_SPANS)
                return error_set(err, "more than %d spans of time in a day", MAX_SPANS);
            if (!take_span(&rest, &day.spans[day.count++]))
                return setting_refuse(setting, value, err);
        }
    }
    *(struct day_hours *)setting_field(setting, settings) = day;
    return true;
}

void day_hours_format(const struct setting *setting, const struct settings *settings,
                      struct setting_text *out)
{
    const struct day_hours *day = setting_value(setting, settings);

    if (day->count == 0) {
        words_add(out, day->usual ? "daily" : "closed");
        return;
    }
    if (day->count == 1 && day->spans[0].to - day->spans[0].from == MINUTES_A_DAY) {
        words_add(out, "always");
        return;
    }
    for (const struct span *span = day->spans; span < day->spans + day->count; span++) {
        int to = span->to > MINUTES_A_DAY ? span->to - MINUTES_A_DAY : span->to;

        words_add(out, "%s%02d:%02d-%02d:%02d", *out->text ? ", " : "", span->from / 60,
                  span->from % 60, to / 60, to % 60);
    }
}

static bool take_date(const char **text, int *date)
{
    const int leap_year = 2000;
    int year;
    int month;
    int day;

    if (!take_digits(text, 4, 4, &year))
        year = 0;
    else if (year < leap_year || !take(text, "-"))
        return false;
    if (!take_digits(text, 1, 2, &month) || !take(text, "-") || !take_digits(text, 1, 2, &day))
        return false;

    struct tm real = { .tm_year = (year ? year : leap_year) - 1900,
                       .tm_mon = month - 1,
                       .tm_mday = day };

    timegm(&real);
    *date = year * WITH_YEAR + month * 100 + day;
    return real.tm_mon == month - 1 && real.tm_mday == day;
}

static bool take_range(const char **text, struct date_range *range)
{
    if (!take_date(text, &range->first))
        return false;
    range->last = range->first;
    if ((take(text, "to") || take(text, "..")) && !take_date(text, &range->last))
        return false;
    return range->first < WITH_YEAR ? range->last < WITH_YEAR : range->last >= range->first;
}

bool dates_parse(const struct setting *setting, struct settings *settings, const char *value,
                 struct error *err)
{
    struct date_list dates = { 0 };

    for (const char *rest = strcasecmp(value, "none") ? value : ""; *rest; take(&rest, ",")) {
        const char *start = rest + strspn(rest, " \t");

        if (dates.count == MAX_DATE_RANGES)
            return error_set(err, "more than %d dates or ranges", MAX_DATE_RANGES);
        if (!take_range(&rest, &dates.ranges[dates.count++]))
            return setting_refuse(setting, start, err);
    }
    *(struct date_list *)setting_field(setting, settings) = dates;
    return true;
}

static void add_date(struct setting_text *out, const char *before, int date)
{
    words_add(out, "%s", before);
    if (date >= WITH_YEAR)
        words_add(out, "%d-", date / WITH_YEAR);
    words_add(out, "%02d-%02d", date / 100 % 100, date % 100);
}

void dates_format(const struct setting *setting, const struct settings *settings,
                  struct setting_text *out)
{
    const struct date_list *dates = setting_value(setting, settings);

    for (int i = 0; i < dates->count; i++) {
        add_date(out, i ? ", " : "", dates->ranges[i].first);
        if (dates->ranges[i].last != dates->ranges[i].first)
            add_date(out, " to ", dates->ranges[i].last);
    }
    if (dates->count == 0)
        words_add(out, "none");
}
