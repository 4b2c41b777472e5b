#include "daemon/records/schedule.h"

#include <string.h>

#include "base/log.h"
#include "daemon/daemon.h"
#include "store/moderation.h"
#include "store/values.h"

#define ROLLOVER_KEY "rollover"
#define SET_BACK_KEY "rollover-set-back"

/* Each names the present period, such that a later one sorts later. */
static size_t name_period(enum rollover rollover, const struct tm *local, char *name, size_t size)
{
    switch (rollover) {
    case ROLLOVER_DAILY:
        return strftime(name, size, "day %F", local);
    case ROLLOVER_WEEKLY:
        return strftime(name, size, "week %G-%V", local);
    case ROLLOVER_MONTHLY:
        return strftime(name, size, "month %Y-%m", local);
    default:
        return strftime(name, size, "year %Y", local);
    }
}

/* While the database is unread every removal is queued, and one a second would fill the queue. */
static void forget(struct store *store, const char *key)
{
    struct value value;

    if (store_read_value(store, SHELF_STATE, key, &value))
        store_set_value(store, SHELF_STATE, key, NULL);
}

/* A clock that was wrongly years ahead must not hold up the tables until that day really comes. */
static bool has_moved_on(struct store *store, const char *now, const char *last)
{
    struct value set_back;
    bool behind = strcmp(now, last) < 0;

    if (behind && store_read_value(store, SHELF_STATE, SET_BACK_KEY, &set_back) &&
        set_back.text[0] == now[0] && strcmp(now, set_back.text) > 0)
        return true;
    if (behind)
        store_set_value(store, SHELF_STATE, SET_BACK_KEY, now);
    else
        forget(store, SET_BACK_KEY);
    return strcmp(now, last) > 0;
}

/* Only time that moves on empties the tables: not a new setting, nor a clock that is set back. */
static void roll_over(struct daemon *daemon, const struct tm *local)
{
    enum rollover rollover = daemon->settings->scores.rollover;
    struct value last;
    char now[32];

    if (!daemon->config.usable || !clock_is_plausible(local))
        return;
    if (rollover == ROLLOVER_NEVER) {
        forget(daemon->store, ROLLOVER_KEY);
        return;
    }
    name_period(rollover, local, now, sizeof(now));
    if (store_read_value(daemon->store, SHELF_STATE, ROLLOVER_KEY, &last) &&
        last.text[0] == now[0]) {
        /* A visitor who is signing a score still finds it on the table. */
        if (!has_moved_on(daemon->store, now, last.text) || kiosk_status(daemon->kiosk).in_visit)
            return;
        log_info("starting fresh tables for %s", now);
        store_reset_scores(daemon->store, NULL);
    }
    store_set_value(daemon->store, SHELF_STATE, ROLLOVER_KEY, now);
}

void schedule_update(struct daemon *daemon)
{
    struct schedule *schedule = &daemon->schedule;
    struct tm local = daemon_local_time(daemon);
    bool open = hours_are_open(&daemon->settings->hours, &local);

    if (open != schedule->hours_said_open)
        schedule->by_hand = OPENING_BY_HOURS;
    schedule->hours_said_open = open;
    kiosk_set_open(daemon->kiosk, schedule->by_hand ? schedule->by_hand == OPENING_OPEN : open);
    roll_over(daemon, &local);
}

void schedule_override(struct daemon *daemon, enum opening opening)
{
    schedule_update(daemon);
    daemon->schedule.by_hand = opening;
    schedule_update(daemon);
}
