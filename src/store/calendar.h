/* Local dates, as the database keeps them: a day is the number YYYYMMDD. */
#pragma once

#include <stdint.h>

struct local_hour {
    int day, hour;
};

struct local_hour local_hour(int64_t unix_time);

/* Days since 1970-01-01. */
int day_number(int day);
int days_before(int day, int count);
