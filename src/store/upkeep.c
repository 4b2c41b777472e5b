#include "store/upkeep.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/clock.h"
#include "store/backup.h"

#define MINUTE (60 * USEC_PER_SECOND)

enum {
    MEGABYTE = 1 << 20,
    SMALL_DATABASE_BYTES = 2 * MEGABYTE,
    /* Larger databases are copied less often, to spare an SD card. */
    BACKUP_MINUTES_PER_MEGABYTE = 5,
    MIN_BACKUP_MINUTES = 10,
    MAX_BACKUP_MINUTES = 24 * 60,
    LOWEST_PRIORITY = 19,
};

typedef enum outcome upkeep_job(const struct folder *, struct cancel *cancel, struct error *);

struct upkeep {
    const struct folder *folder;
    void (*finished)(void *);
    void *context;

    bool checked;
    bool just_changed, changed_since_backup;
    usec next_backup;

    pthread_t thread;
    bool has_thread;
    struct cancel cancel;
    atomic_bool running;
    /* These belong to the job while it runs. */
    upkeep_job *job;
    enum outcome outcome;
    struct error fault;
};

struct upkeep *upkeep_create(const struct folder *folder, void (*finished)(void *), void *context)
{
    struct upkeep *upkeep = allocate(1, sizeof(*upkeep));

    upkeep->folder = folder;
    upkeep->finished = finished;
    upkeep->context = context;
    pthread_mutex_init(&upkeep->cancel.lock, NULL);
    return upkeep;
}

void upkeep_destroy(struct upkeep *upkeep)
{
    upkeep_cancel(upkeep);
    pthread_mutex_destroy(&upkeep->cancel.lock);
    free(upkeep);
}

void upkeep_note_change(struct upkeep *upkeep)
{
    upkeep->just_changed = upkeep->changed_since_backup = true;
}

static void run_job(struct upkeep *upkeep)
{
    upkeep->outcome = upkeep->job(upkeep->folder, &upkeep->cancel, &upkeep->fault);
    if (upkeep->outcome == OUTCOME_FAILED)
        error_prefix(&upkeep->fault, "cannot %s %s",
                     upkeep->job == backup_make ? "back up" : "check",
                     folder_path(upkeep->folder, DATABASE_FILE).text);
    upkeep->running = false;
}

static void *run_job_aside(void *context)
{
    struct upkeep *upkeep = context;

    setpriority(PRIO_PROCESS, gettid(), LOWEST_PRIORITY);
    run_job(upkeep);
    upkeep->finished(upkeep->context);
    return NULL;
}

static void join(struct upkeep *upkeep)
{
    if (upkeep->has_thread)
        pthread_join(upkeep->thread, NULL);
    upkeep->has_thread = false;
}

static void start_job(struct upkeep *upkeep, upkeep_job *job, bool small)
{
    upkeep->job = job;
    upkeep->running = true;
    upkeep->has_thread =
        !small && pthread_create(&upkeep->thread, NULL, run_job_aside, upkeep) == 0;
    if (!upkeep->has_thread)
        run_job(upkeep);
}

static usec backup_interval(int64_t size)
{
    int minutes = (int)(size / MEGABYTE) * BACKUP_MINUTES_PER_MEGABYTE;

    return clamp_int(minutes, MIN_BACKUP_MINUTES, MAX_BACKUP_MINUTES) * MINUTE;
}

void upkeep_start(struct upkeep *upkeep, bool closing)
{
    int64_t size = folder_file_size(upkeep->folder, DATABASE_FILE);
    bool small = size <= SMALL_DATABASE_BYTES;
    bool backup_due = closing ? small && upkeep->changed_since_backup
                              : upkeep->just_changed && clock_now() >= upkeep->next_backup;

    /* The last job's outcome must be collected first. */
    if (upkeep->has_thread)
        return;
    upkeep->just_changed = false;
    if (backup_due) {
        upkeep->next_backup = clock_now() + backup_interval(size);
        upkeep->changed_since_backup = false;
        start_job(upkeep, backup_make, small);
    } else if (!upkeep->checked && !closing) {
        start_job(upkeep, backup_check, small);
    }
    upkeep->checked = true;
}

void upkeep_cancel(struct upkeep *upkeep)
{
    backup_set_cancelled(&upkeep->cancel, true);
    join(upkeep);
    backup_set_cancelled(&upkeep->cancel, false);
    upkeep->outcome = OUTCOME_DONE;
    upkeep->next_backup = 0;
}

enum outcome upkeep_collect(struct upkeep *upkeep, struct error *err)
{
    if (upkeep->running)
        return OUTCOME_DONE;
    join(upkeep);

    enum outcome outcome = upkeep->outcome;
    if (outcome == OUTCOME_DAMAGED)
        upkeep->outcome = OUTCOME_DONE;
    if (outcome != OUTCOME_DONE) {
        *err = upkeep->fault;
        upkeep->changed_since_backup |= upkeep->job == backup_make;
    }
    return outcome;
}
