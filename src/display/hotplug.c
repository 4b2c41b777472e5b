#include "display/hotplug.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <systemd/sd-device.h>
#include <unistd.h>

#include "base/clock.h"
#include "display/search.h"

#define INTERVAL (2 * USEC_PER_SECOND)
/* A card arrives as a burst of events, and a plug's pins bounce. */
#define SETTLE_TIME (100 * USEC_PER_MSEC)

struct hotplug {
    hotplug_handler *handler;
    void *context;
    sd_device_monitor *monitor;
    sd_event_source *timer;
    bool reported; /* by udev, and not yet passed on */
    uint64_t fingerprint;
};

static uint64_t mix(uint64_t hash, const char *text)
{
    while (*text)
        hash = hash * 131 + (unsigned char)*text++;
    return hash;
}

/* The nodes that exist and each connector's last known state. Reading these probes nothing. */
static uint64_t take_fingerprint(void)
{
    uint64_t hash = 0;
    glob_t paths = { 0 };

    glob(SCREEN_NODES, GLOB_BRACE, NULL, &paths);
    for (size_t i = 0; i < paths.gl_pathc; i++)
        hash = mix(hash, paths.gl_pathv[i]);
    globfree(&paths);

    glob("/sys/class/drm/card*-*/status", 0, NULL, &paths);
    for (size_t i = 0; i < paths.gl_pathc; i++) {
        char status[16] = "";
        int fd = open(paths.gl_pathv[i], O_RDONLY | O_CLOEXEC);

        if (fd < 0)
            continue;
        if (read(fd, status, sizeof(status) - 1) > 0)
            hash = mix(hash, status);
        close(fd);
    }
    globfree(&paths);
    return hash;
}

static int on_timer(sd_event_source *source, uint64_t at, void *context)
{
    struct hotplug *hotplug = context;
    uint64_t fingerprint = take_fingerprint();
    bool changed = hotplug->reported || fingerprint != hotplug->fingerprint;

    (void)at;
    hotplug->reported = false;
    hotplug->fingerprint = fingerprint;
    hotplug->handler(hotplug->context, changed);
    return sd_event_source_set_time(source, clock_now() + INTERVAL);
}

static int on_device(sd_device_monitor *monitor, sd_device *device, void *context)
{
    struct hotplug *hotplug = context;

    (void)monitor, (void)device;
    if (!hotplug->reported)
        sd_event_source_set_time(hotplug->timer, clock_now() + SETTLE_TIME);
    hotplug->reported = true;
    return 0;
}

struct hotplug *hotplug_watch(sd_event *loop, hotplug_handler *handler, void *context)
{
    struct hotplug *hotplug = allocate(1, sizeof(*hotplug));

    *hotplug = (struct hotplug){
        .handler = handler,
        .context = context,
        .fingerprint = take_fingerprint(),
    };
    sd_event_add_time(loop, &hotplug->timer, CLOCK_MONOTONIC, clock_now() + INTERVAL, SETTLE_TIME,
                      on_timer, hotplug);
    sd_event_source_set_enabled(hotplug->timer, SD_EVENT_ON);

    /* Where there is no monitor to be had, the timer notices the same changes a little later. */
    if (sd_device_monitor_new(&hotplug->monitor) >= 0) {
        sd_device_monitor_filter_add_match_subsystem_devtype(hotplug->monitor, "drm", NULL);
        sd_device_monitor_filter_add_match_subsystem_devtype(hotplug->monitor, "graphics", NULL);
        sd_device_monitor_attach_event(hotplug->monitor, loop);
        sd_device_monitor_start(hotplug->monitor, on_device, hotplug);
    }
    return hotplug;
}

void hotplug_close(struct hotplug *hotplug)
{
    if (!hotplug)
        return;
    sd_device_monitor_unref(hotplug->monitor);
    sd_event_source_disable_unref(hotplug->timer);
    free(hotplug);
}
