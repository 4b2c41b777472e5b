#include "settings/hours.h"

enum { FIRST_PLAUSIBLE_YEAR = 2026 };

bool clock_is_plausible(const struct tm *local)
{
    return local->tm_year + 1900 >= FIRST_PLAUSIBLE_YEAR;
}

static bool in_range(struct date_range range, const struct tm *day)
{
    int date = (day->tm_mon + 1) * 100 + day->tm_mday;

    if (range.first >= WITH_YEAR)
        date += (day->tm_year + 1900) * WITH_YEAR;
    if (range.first > range.last) /* over the new year */
        return date >= range.first || date <= range.last;
    return date >= range.first && date <= range.last;
}

/* A span belongs to the day on which it starts, and so is cancelled by that date alone. */
static bool day_covers(const struct hours *hours, const struct tm *day, int minute)
{
    const struct day_hours *week[] = { &hours->sunday,    &hours->monday,   &hours->tuesday,
                                       &hours->wednesday, &hours->thursday, &hours->friday,
                                       &hours->saturday };
    const struct day_hours *own = week[day->tm_wday]->usual ? &hours->daily : week[day->tm_wday];

    for (int i = 0; i < hours->closed_dates.count; i++)
        if (in_range(hours->closed_dates.ranges[i], day))
            return false;
    for (int i = 0; i < own->count; i++)
        if (minute >= own->spans[i].from && minute < own->spans[i].to)
            return true;
    return false;
}

bool hours_are_open(const struct hours *hours, const struct tm *local)
{
    int minute = local->tm_hour * 60 + local->tm_min;
    struct tm yesterday = *local;

    yesterday.tm_mday--;
    timegm(&yesterday);
    return !clock_is_plausible(local) || day_covers(hours, local, minute) ||
           day_covers(hours, &yesterday, minute + MINUTES_A_DAY);
}
