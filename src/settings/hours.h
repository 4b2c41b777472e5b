/* Opening hours, in local time as the wall clock shows it, so daylight saving needs no care. */
#pragma once

#include <stdbool.h>
#include <time.h>

enum { MAX_SPANS = 6, MAX_DATE_RANGES = 32, MINUTES_A_DAY = 24 * 60 };

struct day_hours {
    bool usual; /* as `daily` says */
    int count;
    struct span {
        int from, to; /* minutes after the day's start; `to` may lie in the next day */
    } spans[MAX_SPANS];
};

/* A date from this up has a year, and this is what one year adds to it. */
enum { WITH_YEAR = 10000 };

struct date_list {
    int count;
    struct date_range {
        int first, last; /* YYYYMMDD, or MMDD for every year */
    } ranges[MAX_DATE_RANGES];
};

struct hours {
    struct day_hours daily;
    struct day_hours monday, tuesday, wednesday, thursday, friday, saturday, sunday;
    struct date_list closed_dates;
};

/* A machine with no battery for its clock wakes in 1970, or on the day its system was built. */
bool clock_is_plausible(const struct tm *local);

/* Open too when the clock is plainly unset. */
bool hours_are_open(const struct hours *hours, const struct tm *local);
