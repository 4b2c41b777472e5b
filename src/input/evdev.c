#include "input/evdev.h"

#include <stdlib.h>

static void stay_quiet(const struct libevdev *evdev, enum libevdev_log_priority priority,
                       void *data, const char *file, int line, const char *function,
                       const char *format, va_list args)
{
    (void)evdev, (void)priority, (void)data, (void)file, (void)line, (void)function, (void)format,
        (void)args;
}

struct libevdev *evdev_create(void)
{
    struct libevdev *evdev = libevdev_new();

    if (!evdev)
        abort(); /* Out of memory, as in allocate(). */
    libevdev_set_device_log_function(evdev, stay_quiet, LIBEVDEV_LOG_ERROR, NULL);
    return evdev;
}

void evdev_make_printable(char *name)
{
    for (; *name; name++) {
        if ((unsigned char)*name < ' ' || (unsigned char)*name > '~')
            *name = '?';
    }
}
