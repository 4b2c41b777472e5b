#include "fuzz/fuzz.h"

#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

char *fuzz_text(const uint8_t *data, size_t size)
{
    return memcpy(allocate(size + 1, 1), data, size);
}

const char *fuzz_file(const uint8_t *data, size_t size)
{
    static char path[32];
    static int fd;

    if (!*path) {
        fd = memfd_create("input", MFD_CLOEXEC);
        snprintf(path, sizeof(path), "/proc/self/fd/%d", fd);
    }

    bool written = ftruncate(fd, 0) == 0 && pwrite(fd, data, size, 0) == (ssize_t)size;

    assert(written);
    return path;
}

static bool is_key(const struct player_event *event)
{
    return event->type == INPUT_PRESS || event->type == INPUT_RELEASE;
}

static struct player_event *find_held(struct fuzz_listener *listener,
                                      const struct player_event *event)
{
    for (struct player_event *e = listener->held; e < listener->held + listener->count; e++)
        if (is_key(e) == is_key(event) && e->id == event->id && e->code == event->code)
            return e;
    return NULL;
}

static void check_event(void *context, const struct player_event *event)
{
    struct fuzz_listener *listener = context;
    struct player_event *held = find_held(listener, event);
    float least = event->type == INPUT_STICK ? -1 : 0;

    assert(isfinite(event->at.x) && isfinite(event->at.y));
    if (event->type != INPUT_NUDGE)
        assert(fminf(event->at.x, event->at.y) >= least && fmaxf(event->at.x, event->at.y) <= 1);

    if (event->type == INPUT_DOWN || event->type == INPUT_PRESS) {
        assert(!held && listener->count < ARRAY_COUNT(listener->held));
        listener->held[listener->count++] = *event;
    } else if (event->type == INPUT_UP || event->type == INPUT_RELEASE) {
        assert(held);
        *held = listener->held[--listener->count];
    } else if (event->type == INPUT_MOVE) {
        assert(held);
    }
}

struct input_sink fuzz_sink(struct fuzz_listener *listener)
{
    listener->count = 0;
    return (struct input_sink){ check_event, listener };
}
