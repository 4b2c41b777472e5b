#include "daemon/worker.h"

#include <errno.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/util.h"

enum { NICENESS = 10 };

struct worker {
    void (*work)(void *job);
    void (*done)(void *context, void *job);
    void *context;
    int finished_fd;
    sd_event_source *source;
    void *job;
    pthread_t thread;
    bool has_thread;
};

static void *run(void *context)
{
    struct worker *worker = context;

    if (gettid() != getpid())
        setpriority(PRIO_PROCESS, gettid(), NICENESS);
    worker->work(worker->job);
    eventfd_write(worker->finished_fd, 1);
    return NULL;
}

static void *take_back(struct worker *worker)
{
    void *job = worker->job;

    if (worker->has_thread)
        pthread_join(worker->thread, NULL);
    worker->has_thread = false;
    worker->job = NULL;
    return job;
}

static int on_finished(sd_event_source *source, int fd, uint32_t events, void *context)
{
    struct worker *worker = context;
    eventfd_t count;

    (void)source, (void)events;
    if (eventfd_read(fd, &count) == 0)
        worker->done(worker->context, take_back(worker));
    return 0;
}

struct worker *worker_create(sd_event *loop, void (*work)(void *job),
                             void (*done)(void *context, void *job), void *context,
                             struct error *err)
{
    struct worker *worker = allocate(1, sizeof(*worker));

    worker->work = work;
    worker->done = done;
    worker->context = context;
    worker->finished_fd = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    if (worker->finished_fd >= 0)
        errno = -sd_event_add_io(loop, &worker->source, worker->finished_fd, EPOLLIN, on_finished,
                                 worker);
    if (worker->source)
        return worker;
    error_set(err, "cannot prepare a thread for slow work: %m");
    worker_destroy(worker);
    return NULL;
}

void *worker_destroy(struct worker *worker)
{
    if (!worker)
        return NULL;

    void *job = take_back(worker);

    sd_event_source_disable_unref(worker->source);
    if (worker->finished_fd >= 0)
        close(worker->finished_fd);
    free(worker);
    return job;
}

void *worker_job(const struct worker *worker)
{
    return worker->job;
}

void worker_start(struct worker *worker, void *job)
{
    worker->job = job;
    worker->has_thread = pthread_create(&worker->thread, NULL, run, worker) == 0;
    if (!worker->has_thread)
        run(worker);
}
