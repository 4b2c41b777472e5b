#include "input/devices.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/log.h"
#include "input/device.h"

#define RETRY_INTERVAL (2 * USEC_PER_SECOND)

enum { MAX_DEVICES = 128 };

struct input_devices {
    struct device_host host;
    sd_device_monitor *monitor;
    sd_event_source *retry;
    struct device *list[MAX_DEVICES];
    int count, last_number;
    struct error last_warning;
};

static int index_of(const struct input_devices *devices, sd_device *listing)
{
    int index = 0;

    while (index < devices->count && !device_is(devices->list[index], listing))
        index++;
    return index;
}

static void remove_unlisted(struct input_devices *devices, sd_device_enumerator *nodes)
{
    for (int i = devices->count - 1; i >= 0; i--) {
        struct device *device = devices->list[i];
        sd_device *listing = sd_device_enumerator_get_device_first(nodes);

        while (listing && !device_is(device, listing))
            listing = sd_device_enumerator_get_device_next(nodes);
        if (listing)
            continue;
        devices->count--;
        for (int later = i; later < devices->count; later++)
            devices->list[later] = devices->list[later + 1];
        device_unplug(device);
    }
}

/* False when some node is worth another try. */
static bool refresh_listed(struct input_devices *devices, sd_device_enumerator *nodes)
{
    bool settled = true;

    for (sd_device *listing = sd_device_enumerator_get_device_first(nodes); listing;
         listing = sd_device_enumerator_get_device_next(nodes)) {
        int index = index_of(devices, listing);

        if (index == MAX_DEVICES)
            continue;
        if (index == devices->count)
            devices->list[devices->count++] =
                device_create(&devices->host, listing, ++devices->last_number);
        settled &= device_refresh(devices->list[index], listing);
    }
    return settled;
}

static void pair_twins(struct input_devices *devices)
{
    for (int i = 0; i < devices->count; i++) {
        for (int j = 0; j < i; j++)
            device_pair(devices->list[i], devices->list[j]);
    }
}

static void warn_if_none_in_use(struct input_devices *devices)
{
    for (int i = 0; i < devices->count; i++) {
        if (!device_info(devices->list[i])->passed_over[0]) {
            devices->last_warning = (struct error){ 0 };
            return;
        }
    }
    log_once(&devices->last_warning, "input: no input device; waiting for one to be plugged in");
}

static void rescan(struct input_devices *devices)
{
    __attribute__((cleanup(sd_device_enumerator_unrefp))) sd_device_enumerator *nodes = NULL;
    bool udev_runs = access("/run/udev/control", F_OK) == 0;
    bool settled = false;

    /* Where udev runs, a new node waits for it: until then, only root may open it. */
    if (sd_device_enumerator_new(&nodes) >= 0 &&
        sd_device_enumerator_add_match_subsystem(nodes, "input", true) >= 0 &&
        sd_device_enumerator_add_match_sysname(nodes, "event*") >= 0 &&
        (udev_runs || sd_device_enumerator_allow_uninitialized(nodes) >= 0)) {
        remove_unlisted(devices, nodes);
        settled = refresh_listed(devices, nodes);
        pair_twins(devices);
        input_devices_recalibrate(devices);
    }
    warn_if_none_in_use(devices);

    /* Nothing announces a change of permissions, nor a new device where udev does not run. */
    if (!settled || !udev_runs || !devices->monitor) {
        sd_event_source_set_time_relative(devices->retry, RETRY_INTERVAL);
        sd_event_source_set_enabled(devices->retry, SD_EVENT_ONESHOT);
    }
}

static int on_retry(sd_event_source *source, uint64_t now, void *context)
{
    (void)source, (void)now;
    rescan(context);
    return 0;
}

static int on_hotplug(sd_device_monitor *monitor, sd_device *listing, void *context)
{
    const char *name;

    (void)monitor;
    if (sd_device_get_sysname(listing, &name) >= 0 && strncmp(name, "event", strlen("event")) == 0)
        rescan(context);
    return 0;
}

/* NULL where a container forbids listening to udev. */
static sd_device_monitor *watch_udev(struct input_devices *devices)
{
    sd_device_monitor *monitor = NULL;

    if (sd_device_monitor_new(&monitor) < 0 ||
        sd_device_monitor_filter_add_match_subsystem_devtype(monitor, "input", NULL) < 0 ||
        sd_device_monitor_attach_event(monitor, devices->host.loop) < 0 ||
        sd_device_monitor_start(monitor, on_hotplug, devices) < 0)
        return sd_device_monitor_unref(monitor);
    return monitor;
}

struct input_devices *input_devices_open(sd_event *loop, const struct input_options *options,
                                         struct input_sink sink, struct error *err)
{
    struct input_devices *devices = allocate(1, sizeof(*devices));
    int result = sd_event_add_time_relative(loop, &devices->retry, CLOCK_MONOTONIC, RETRY_INTERVAL,
                                            0, on_retry, devices);

    if (result < 0) {
        error_set(err, "cannot watch for input devices: %s", strerror(-result));
        free(devices);
        return NULL;
    }
    devices->host = (struct device_host){ loop, *options, sink };
    devices->monitor = watch_udev(devices);
    rescan(devices);
    return devices;
}

void input_devices_close(struct input_devices *devices)
{
    if (!devices)
        return;
    while (devices->count > 0)
        device_destroy(devices->list[--devices->count]);
    sd_device_monitor_unref(devices->monitor);
    sd_event_source_disable_unref(devices->retry);
    free(devices);
}

void input_devices_drain(struct input_devices *devices)
{
    for (int i = 0; i < devices->count; i++)
        device_read(devices->list[i]);
}

void input_devices_recalibrate(struct input_devices *devices)
{
    for (int i = 0; i < devices->count; i++)
        device_recalibrate(devices->list[i]);
}

const struct input_device_info *input_devices_info(const struct input_devices *devices, int index)
{
    return index >= 0 && index < devices->count ? device_info(devices->list[index]) : NULL;
}
