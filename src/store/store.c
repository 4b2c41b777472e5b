/* Where the frame's thread and the writer's meet. The lock is never held across the disk. */
#include "store/store.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <time.h>
#include <unistd.h>

#include "base/log.h"
#include "base/wait.h"
#include "store/archive.h"
#include "store/calendar.h"
#include "store/database.h"
#include "store/topic.h"

enum {
    MAX_OPEN_SECONDS = 5,
    MAX_RETRY_SECONDS = 30,
    WRITES_KEPT_AFTER_SAVING = 4096,
};

struct store {
    int event_fd;
    struct database *database; /* the thread's own */
    pthread_t thread;
    struct error trouble_shown;

    pthread_mutex_t lock; /* over all that follows */
    pthread_cond_t changed;
    struct cache *cache;
    struct queue queue;
    int today;
    /* Requests for a sync are counted: how many were made, answered, and followed by upkeep. */
    int64_t requested, answered, tended;
    int64_t tried, saved;      /* writes */
    struct adoption *adoption; /* asked for, and not yet begun */
    bool reread;               /* the same */
    bool closing, overflowed;
    struct error trouble;
};

static void request_sync_locked(struct store *store)
{
    store->requested++;
    pthread_cond_broadcast(&store->changed);
}

void store_retry(struct store *store)
{
    pthread_mutex_lock(&store->lock);
    request_sync_locked(store);
    pthread_mutex_unlock(&store->lock);
}

static void wake(void *store)
{
    store_retry(store);
}

static void replace_cache(struct store *store, struct sync_result result)
{
    for (int64_t number = result.saved + 1; number <= store->queue.last; number++) {
        const struct write *write = queue_get(&store->queue, number);

        if (write)
            write->kind->apply(result.cache, write->data);
    }
    free(store->cache);
    store->cache = result.cache;
}

/* The thread's two steps are entered and left with the lock held. */
static bool sync_step(struct store *store)
{
    struct sync sync = { &store->queue, store->queue.last, store->today, store->reread,
                         store->adoption };
    int64_t request = store->requested;

    store->reread = false;
    store->adoption = NULL;
    pthread_mutex_unlock(&store->lock);
    struct sync_result result = database_sync(store->database, sync);
    pthread_mutex_lock(&store->lock);

    if (result.cache)
        replace_cache(store, result);
    if (result.cache || !result.failed)
        store->saved = result.saved;
    queue_forget(&store->queue, store->saved - WRITES_KEPT_AFTER_SAVING);
    store->overflowed &= result.failed;
    store->trouble = database_trouble(store->database);
    store->answered = request;
    store->tried = sync.last;
    pthread_cond_broadcast(&store->changed);
    eventfd_write(store->event_fd, 1);
    return !result.failed;
}

static void tend_step(struct store *store)
{
    pthread_mutex_unlock(&store->lock);
    bool damaged = database_tend(store->database);
    pthread_mutex_lock(&store->lock);

    store->trouble = database_trouble(store->database);
    store->requested += damaged;
    store->tended = store->answered;
    pthread_cond_broadcast(&store->changed);
}

/* Waits for a request or, if `retry_seconds` is not 0, at most that long. */
static void wait_for_work(struct store *store, int retry_seconds)
{
    usec deadline = retry_seconds ? clock_now() + retry_seconds * USEC_PER_SECOND : FOREVER;

    while (store->answered == store->requested &&
           wait_until(&store->changed, &store->lock, deadline))
        continue;
}

static void *run_writer(void *context)
{
    struct store *store = context;
    int retry_seconds = 0;

    pthread_mutex_lock(&store->lock);
    while (!store->closing) {
        retry_seconds = sync_step(store) ? 0 : clamp_int(2 * retry_seconds, 1, MAX_RETRY_SECONDS);
        tend_step(store);
        wait_for_work(store, retry_seconds);
    }
    sync_step(store);
    pthread_mutex_unlock(&store->lock);
    return NULL;
}

static void settle_until(struct store *store, usec deadline)
{
    pthread_mutex_lock(&store->lock);
    while (store->tended < store->requested && wait_until(&store->changed, &store->lock, deadline))
        continue;
    pthread_mutex_unlock(&store->lock);
}

static bool start_writer(struct store *store, const char *state_dir, struct error *err)
{
    bool kept = state_dir && *state_dir;
    struct folder folder;

    folder_init(&folder, kept ? state_dir : "");
    if (kept && folder_claim(&folder, err) == CLAIM_TAKEN)
        return error_set(err, "another kiosk is using %s; stop it, or choose another --state-dir",
                         state_dir);
    store->database = database_create(kept ? &folder : NULL, wake, store);
    store->cache->unread = true;
    store->requested = 1;

    int failure = pthread_create(&store->thread, NULL, run_writer, store);
    if (failure) {
        database_destroy(store->database);
        store->database = NULL;
        return error_set(err, "cannot start the store's thread: %s", strerror(failure));
    }

    /* A slow restore must not keep the screen dark: the tables then fill in later. */
    settle_until(store, clock_now() + MAX_OPEN_SECONDS * USEC_PER_SECOND);
    return true;
}

struct store *store_open(const char *state_dir, struct error *err)
{
    int event_fd = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);

    if (event_fd < 0) {
        error_set(err, "cannot open the store: %m");
        return NULL;
    }

    struct store *store = allocate(1, sizeof(*store));
    store->event_fd = event_fd;
    store->cache = allocate(1, sizeof(*store->cache));
    pthread_mutex_init(&store->lock, NULL);
    pthread_cond_init(&store->changed, NULL);
    tzset();
    store_turn_to_day(store, time(NULL));
    if (!start_writer(store, state_dir, err)) {
        store_close(store);
        return NULL;
    }
    return store;
}

static void stop_writer(struct store *store)
{
    pthread_mutex_lock(&store->lock);
    store->closing = true;
    request_sync_locked(store);
    pthread_mutex_unlock(&store->lock);
    pthread_join(store->thread, NULL);
    database_destroy(store->database);
    if (store->saved < store->queue.last)
        log_error("changes that could not be saved are lost: %lld",
                  (long long)(store->queue.last - store->saved));
}

void store_close(struct store *store)
{
    if (!store)
        return;
    if (store->database)
        stop_writer(store);
    queue_forget(&store->queue, store->queue.last);
    pthread_cond_destroy(&store->changed);
    pthread_mutex_destroy(&store->lock);
    close(store->event_fd);
    free(store->cache);
    free(store);
}

int store_fd(const struct store *store)
{
    return store->event_fd;
}

void store_dispatch(struct store *store)
{
    eventfd_t count;

    eventfd_read(store->event_fd, &count);
}

static int64_t read_count(struct store *store, const int64_t *count)
{
    pthread_mutex_lock(&store->lock);
    int64_t value = *count;
    pthread_mutex_unlock(&store->lock);
    return value;
}

int64_t store_last_write(struct store *store)
{
    return read_count(store, &store->queue.last);
}

int64_t store_last_tried(struct store *store)
{
    return read_count(store, &store->tried);
}

void store_settle(struct store *store)
{
    settle_until(store, FOREVER);
}

static void await_answer_locked(struct store *store)
{
    for (int64_t request = store->requested; store->answered < request;)
        pthread_cond_wait(&store->changed, &store->lock);
}

bool store_flush(struct store *store)
{
    pthread_mutex_lock(&store->lock);
    int64_t last = store->queue.last;

    await_answer_locked(store);
    bool saved = store->saved >= last && !store->overflowed;
    pthread_mutex_unlock(&store->lock);
    return saved;
}

const char *store_trouble(struct store *store)
{
    pthread_mutex_lock(&store->lock);
    store->trouble_shown = store->trouble;
    if (store->overflowed && *store->trouble.message)
        error_append(&store->trouble_shown, ", but there is no room for more");
    pthread_mutex_unlock(&store->lock);
    return *store->trouble_shown.message ? store->trouble_shown.message : NULL;
}

static void enqueue(struct store *store, const struct write_kind *kind, const void *data,
                    bool reread)
{
    pthread_mutex_lock(&store->lock);
    store->reread |= reread;
    kind->apply(store->cache, data);
    if (!queue_push(&store->queue, kind, data) && !store->overflowed) {
        store->overflowed = true;
        log_error("too many changes are waiting for the disk; further ones will not be saved");
    }
    request_sync_locked(store);
    pthread_mutex_unlock(&store->lock);
}

void store_write(struct store *store, const struct write_kind *kind, const void *data)
{
    enqueue(store, kind, data, false);
}

void store_write_and_reread(struct store *store, const struct write_kind *kind, const void *data)
{
    enqueue(store, kind, data, true);
}

const struct cache *store_begin_read(struct store *store)
{
    pthread_mutex_lock(&store->lock);
    return store->cache;
}

void store_end_read(struct store *store)
{
    pthread_mutex_unlock(&store->lock);
}

int store_turn_to_day(struct store *store, int64_t time)
{
    int day = local_hour(time).day;

    pthread_mutex_lock(&store->lock);
    if (store->today != day) {
        store->today = day;
        store->reread = true;
        request_sync_locked(store);
    }
    pthread_mutex_unlock(&store->lock);
    return day;
}

bool store_adopt_incoming(struct store *store, struct file_path *former, struct error *err)
{
    struct adoption adoption = { 0 };

    pthread_mutex_lock(&store->lock);
    store->adoption = &adoption;
    request_sync_locked(store);
    await_answer_locked(store);
    store->adoption = NULL;
    pthread_mutex_unlock(&store->lock);
    *former = adoption.former;
    *err = adoption.error;
    return adoption.done;
}

struct visit *store_begin_visit(struct store *store, struct error *err)
{
    struct visit *visit = database_visit(store->database);

    pthread_mutex_lock(&store->lock);
    bool unread = store->cache->unread;

    if (unread)
        error_set(err, "the database has not been read: %s",
                  *store->trouble.message ? store->trouble.message : "try again shortly");
    pthread_mutex_unlock(&store->lock);
    if (unread)
        return NULL;
    pthread_mutex_lock(&visit->lock);
    return visit;
}

void store_end_visit(struct store *store)
{
    pthread_mutex_unlock(&database_visit(store->database)->lock);
}

void store_cancel_archiving(struct store *store)
{
    backup_set_cancelled(&database_visit(store->database)->cancel, true);
}
