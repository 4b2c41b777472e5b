#include "store/calendar.h"

#include <time.h>

#include "base/util.h"

enum { SECONDS_A_DAY = 24 * 60 * 60 };

static int day_of(const struct tm *date)
{
    int year = clamp_int(date->tm_year, -1900, 9999 - 1900) + 1900;

    return year * 10000 + (date->tm_mon + 1) * 100 + date->tm_mday;
}

struct local_hour local_hour(int64_t unix_time)
{
    time_t moment = (time_t)unix_time;
    struct tm date = { 0 };

    localtime_r(&moment, &date);
    return (struct local_hour){ day_of(&date), date.tm_hour };
}

/* In UTC every day is as long as the next. */
static struct tm midnight(int day)
{
    return (struct tm){
        .tm_year = day / 10000 - 1900,
        .tm_mon = day / 100 % 100 - 1,
        .tm_mday = day % 100,
    };
}

int day_number(int day)
{
    struct tm date = midnight(day);

    return (int)(timegm(&date) / SECONDS_A_DAY);
}

int days_before(int day, int count)
{
    struct tm date = midnight(day);

    date.tm_mday -= count;
    timegm(&date);
    return day_of(&date);
}
