#include "daemon/records/unsaved.h"

#include <string.h>

enum { DISK_PATIENCE = 250 * USEC_PER_MSEC };

static void release_oldest(struct unsaved *unsaved)
{
    memmove(unsaved->writes, unsaved->writes + 1, --unsaved->count * sizeof(*unsaved->writes));
}

void unsaved_note(struct unsaved *unsaved, int64_t number, const struct till *change, usec now)
{
    if (number == unsaved->last_noted)
        return;
    if (unsaved->count == MAX_UNSAVED)
        release_oldest(unsaved);
    unsaved->last_noted = number;
    unsaved->writes[unsaved->count++] = (struct unsaved_write){
        .number = number,
        .due = now + DISK_PATIENCE,
        .booking = change != NULL,
        .change = change ? *change : (struct till){ 0 },
    };
}

void unsaved_release(struct unsaved *unsaved, int64_t last_tried, usec now)
{
    const struct unsaved_write *oldest = unsaved->writes;

    while (unsaved->count > 0 && (oldest->number <= last_tried || oldest->due <= now))
        release_oldest(unsaved);
}

bool unsaved_has_records(const struct unsaved *unsaved)
{
    for (int i = 0; i < unsaved->count; i++)
        if (!unsaved->writes[i].booking)
            return true;
    return false;
}

struct till unsaved_withhold(const struct unsaved *unsaved, struct till till)
{
    for (int i = 0; i < unsaved->count; i++) {
        const struct till *change = &unsaved->writes[i].change;

        /* A spent credit goes at once, or it could be spent again. */
        if (change->credits >= 0) {
            till.credits -= change->credits;
            till.coins -= change->coins;
        }
    }
    return till;
}
