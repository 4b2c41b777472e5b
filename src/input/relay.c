#include "input/relay.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/clock.h"
#include "input/node.h"

enum { READ_END, WRITE_END };
/* At 50 pulses a second, this outlasts the watchdog's patience with a stalled loop. */
enum { QUEUE_BYTES = 128 << 10 };

struct relay {
    struct libevdev *evdev;
    struct decoder *decoder;
    pthread_t thread;
    int pipe[2]; /* the queue; the thread closes its end as it finishes */
    int stop;
};

/* So small a write is whole. While the pipe is full it waits, and the kernel's queue takes over. */
static void pass_on(void *context, const struct player_event *event)
{
    const struct relay *relay = context;

    TEMP_FAILURE_RETRY(write(relay->pipe[WRITE_END], event, sizeof(*event)));
}

static void *run(void *context)
{
    struct relay *relay = context;
    struct pollfd watched[] = {
        { .fd = relay->stop, .events = POLLIN },
        { .fd = libevdev_get_fd(relay->evdev), .events = POLLIN },
    };

    while (node_read(relay->evdev, relay->decoder) && !watched[0].revents)
        poll(watched, ARRAY_LEN(watched), -1);
    decoder_release_all(relay->decoder, clock_now());
    close(relay->pipe[WRITE_END]);
    return NULL;
}

/* Scan codes would take a third of the kernel's queue, which counts if the whole process stalls. */
static void mute_scan_codes(int fd)
{
    unsigned long none = 0;

    ioctl(fd, EVIOCSMASK, &(struct input_mask){ EV_MSC, sizeof(none), (uintptr_t)&none });
}

static void destroy(struct relay *relay)
{
    close(relay->pipe[READ_END]);
    close(relay->stop);
    decoder_destroy(relay->decoder);
    free(relay);
}

struct relay *relay_start(struct libevdev *evdev, int device, struct error *err)
{
    struct relay *relay = allocate(1, sizeof(*relay));
    struct decoder_options options = { device, .sink = { pass_on, relay } };

    mute_scan_codes(libevdev_get_fd(evdev));
    *relay = (struct relay){ evdev, decoder_create(evdev, &options), .pipe = { -1, -1 } };
    relay->stop = eventfd(0, EFD_CLOEXEC);

    bool opened = relay->stop >= 0 && pipe2(relay->pipe, O_CLOEXEC) == 0 &&
                  fcntl(relay->pipe[READ_END], F_SETFL, O_NONBLOCK) == 0;
    int failure = errno;

    if (opened) {
        fcntl(relay->pipe[READ_END], F_SETPIPE_SZ, QUEUE_BYTES); /* refused, it holds half */
        failure = pthread_create(&relay->thread, NULL, run, relay);
        if (!failure)
            return relay;
    }
    error_set(err, "cannot start a thread to read it: %s", strerror(failure));
    close(relay->pipe[WRITE_END]);
    destroy(relay);
    return NULL;
}

void relay_stop(struct relay *relay, struct input_sink sink)
{
    if (!relay)
        return;
    eventfd_write(relay->stop, 1);
    while (relay_deliver(relay, sink))
        poll(&(struct pollfd){ .fd = relay_fd(relay), .events = POLLIN }, 1, -1);
    pthread_join(relay->thread, NULL);
    destroy(relay);
}

int relay_fd(const struct relay *relay)
{
    return relay->pipe[READ_END];
}

bool relay_deliver(struct relay *relay, struct input_sink sink)
{
    struct player_event event;
    ssize_t size;

    while ((size = read(relay_fd(relay), &event, sizeof(event))) > 0)
        if (sink.take)
            sink.take(sink.context, &event);
    return size < 0;
}
