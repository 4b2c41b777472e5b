/*
 * A made-up kernel and udev, for the one test program that includes this: its
 * functions take the place of libc's ioctl() and libsystemd's sd-device. A
 * node is a pipe. tests/vm tries the real ones.
 */
#pragma once

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <systemd/sd-device.h>
#include <unistd.h>

#include "support/gadget.h"
#include "support/test.h"

enum { PULSE = 10 * USEC_PER_MSEC };

struct sd_device {
    struct libevdev *evdev;
    int pipe[2];
    ino_t inode;
    char path[32], syspath[32];
    const char *matrix; /* udev's LIBINPUT_CALIBRATION_MATRIX */
    bool listed, grabbed, grabbed_elsewhere, scan_codes_muted;
    int references;
};

static struct {
    sd_device nodes[8];
    int count, next_listed;
    sd_device_monitor_handler_t on_change;
    void *context;
} machine;

static inline void machine_announce(sd_device *node)
{
    if (machine.on_change)
        machine.on_change(NULL, node, machine.context);
}

/* It is listed at once, but udev has yet to announce it. */
static inline sd_device *machine_add(const struct gadget *gadget)
{
    sd_device *node = &machine.nodes[machine.count++];
    struct stat status;

    *node = (sd_device){ .evdev = gadget_create(gadget), .listed = true };
    assert_int_equal(pipe2(node->pipe, O_CLOEXEC), 0);
    assert_int_equal(fstat(node->pipe[0], &status), 0);
    node->inode = status.st_ino;
    snprintf(node->path, sizeof(node->path), "/proc/self/fd/%d", node->pipe[0]);
    snprintf(node->syspath, sizeof(node->syspath), "/sys/input%d", machine.count);
    return node;
}

/* Reading it fails from here on, as a torn event makes libevdev say. */
static inline void machine_break(sd_device *node)
{
    assert_int_equal(write(node->pipe[1], "", 1), 1);
}

static inline void machine_send(sd_device *node, usec time, struct step step)
{
    struct input_event event = evdev_event(time, step.type, step.code, step.value);

    assert_int_equal(write(node->pipe[1], &event, sizeof(event)), sizeof(event));
}

static inline sd_device *machine_plug(const struct gadget *gadget)
{
    sd_device *node = machine_add(gadget);

    machine_announce(node);
    return node;
}

static inline void machine_unplug(sd_device *node)
{
    node->listed = false;
    machine_announce(node);
}

static inline void machine_send_key(sd_device *node, usec time, int code, int value)
{
    machine_send(node, time, KEY(code, value));
    machine_send(node, time, SYN(SYN_REPORT));
}

static inline void machine_send_pulse(sd_device *node, int number)
{
    machine_send_key(node, (usec)number * 2 * PULSE, KEY_5, 1);
    machine_send_key(node, (usec)number * 2 * PULSE + PULSE, KEY_5, 0);
}

static inline int machine_unread_events(const sd_device *node)
{
    int bytes = 0;

    syscall(SYS_ioctl, node->pipe[0], FIONREAD, &bytes);
    return bytes / (int)sizeof(struct input_event);
}

static inline void machine_clear(void)
{
    for (sd_device *node = machine.nodes; node < machine.nodes + machine.count; node++) {
        assert_int_equal(node->references, 0);
        libevdev_free(node->evdev);
        close(node->pipe[0]);
        close(node->pipe[1]);
    }
    memset(&machine, 0, sizeof(machine));
}

static void describe_codes(const struct libevdev *evdev, int type, uint8_t *bits, int size)
{
    for (int code = 0; code < size * 8; code++)
        if (type == 0 ? libevdev_has_event_type(evdev, code) && code != EV_REP
                      : libevdev_has_event_code(evdev, type, code))
            bits[code / 8] |= 1 << code % 8;
}

/* Nothing is held, whenever it is asked. */
static void answer_question(const struct libevdev *evdev, unsigned number, void *out, int size)
{
    if (number == _IOC_NR(EVIOCGMTSLOTS(0))) {
        memset((int32_t *)out + 1, -1, size - sizeof(int32_t));
        return;
    }
    memset(out, 0, size);
    if (number == _IOC_NR(EVIOCGID))
        ((struct input_id *)out)->bustype = (uint16_t)libevdev_get_id_bustype(evdev);
    else if (number == _IOC_NR(EVIOCGPROP(0)))
        *(uint8_t *)out = libevdev_has_property(evdev, INPUT_PROP_DIRECT) << INPUT_PROP_DIRECT;
    else if (number >= _IOC_NR(EVIOCGABS(0)))
        *(struct input_absinfo *)out = *libevdev_get_abs_info(evdev, number & ABS_MAX);
    else if (number >= _IOC_NR(EVIOCGBIT(0, 0)))
        describe_codes(evdev, (int)(number & EV_MAX), out, size);
}

static int answer_ioctl(sd_device *node, unsigned request, void *argument)
{
    if (request == EVIOCGRAB && node->grabbed_elsewhere) {
        errno = EBUSY;
        return -1;
    }
    if (request == EVIOCGRAB)
        node->grabbed = argument != NULL;
    else if (request == EVIOCSMASK)
        node->scan_codes_muted = ((struct input_mask *)argument)->type == EV_MSC;
    else if (_IOC_DIR(request) == _IOC_READ)
        answer_question(node->evdev, _IOC_NR(request), argument, _IOC_SIZE(request));
    return 0;
}

int ioctl(int fd, unsigned long request, ...)
{
    struct stat status = { 0 };
    va_list rest;

    va_start(rest, request);
    void *argument = va_arg(rest, void *);
    va_end(rest);

    fstat(fd, &status);
    for (sd_device *node = machine.nodes; node < machine.nodes + machine.count; node++)
        if (node->inode == status.st_ino)
            return answer_ioctl(node, (unsigned)request, argument);
    return (int)syscall(SYS_ioctl, fd, request, argument);
}

/* Stand-ins ignore most of what they are told. */
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-parameter"

sd_device *sd_device_ref(sd_device *device)
{
    device->references++;
    return device;
}

sd_device *sd_device_unref(sd_device *device)
{
    device->references--;
    return NULL;
}

static int give(const char **out, const char *text)
{
    *out = text;
    return text ? 0 : -ENOENT;
}

int sd_device_get_parent(sd_device *child, sd_device **ret)
{
    *ret = child;
    return 0;
}

int sd_device_get_sysattr_value(sd_device *device, const char *sysattr, const char **value)
{
    return give(value, "Gadget\n");
}

int sd_device_get_devname(sd_device *device, const char **ret)
{
    return give(ret, device->path);
}

int sd_device_get_syspath(sd_device *device, const char **ret)
{
    return give(ret, device->syspath);
}

int sd_device_get_sysname(sd_device *device, const char **ret)
{
    return give(ret, "event0");
}

int sd_device_get_property_value(sd_device *device, const char *key, const char **value)
{
    return give(value, device->matrix);
}

sd_device *sd_device_enumerator_get_device_next(sd_device_enumerator *enumerator)
{
    while (machine.next_listed < machine.count)
        if (machine.nodes[machine.next_listed++].listed)
            return &machine.nodes[machine.next_listed - 1];
    return NULL;
}

sd_device *sd_device_enumerator_get_device_first(sd_device_enumerator *enumerator)
{
    machine.next_listed = 0;
    return sd_device_enumerator_get_device_next(enumerator);
}

int sd_device_monitor_new(sd_device_monitor **ret)
{
    *ret = (sd_device_monitor *)&machine;
    return 0;
}

int sd_device_monitor_filter_add_match_subsystem_devtype(sd_device_monitor *m,
                                                         const char *subsystem, const char *devtype)
{
    return 0;
}

int sd_device_monitor_attach_event(sd_device_monitor *m, sd_event *event)
{
    return 0;
}

int sd_device_monitor_start(sd_device_monitor *m, sd_device_monitor_handler_t callback,
                            void *userdata)
{
    machine.on_change = callback;
    machine.context = userdata;
    return 0;
}

sd_device_monitor *sd_device_monitor_unref(sd_device_monitor *m)
{
    machine.on_change = NULL;
    return NULL;
}

#pragma GCC diagnostic pop
