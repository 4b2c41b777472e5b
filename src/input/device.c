#include "input/device.h"

#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/log.h"
#include "input/node.h"
#include "input/relay.h"
#include "input/traits.h"
#include "input/twins.h"

#define DISCARD ((struct input_sink){ 0 })

struct device {
    const struct device_host *host;
    sd_device *listing;
    struct input_device_info info;
    bool settled; /* in use, or of no use */
    struct error last_warning;

    /* While it is open. */
    struct libevdev *evdev;
    struct traits traits;
    /* One or the other: a relay for all but touch surfaces, since a coin switch may be on it. */
    struct decoder *decoder;
    struct relay *relay;
    sd_event_source *source;
    struct device *sibling; /* the other node of the same panel */
    struct twin twin;
};

struct device *device_create(const struct device_host *host, sd_device *listing, int number)
{
    struct device *device = allocate(1, sizeof(*device));
    const char *path = "", *name = "";
    sd_device *parent;

    /* sysfs gives the name even when the node cannot be opened. */
    if (sd_device_get_parent(listing, &parent) >= 0)
        sd_device_get_sysattr_value(parent, "name", &name);
    sd_device_get_devname(listing, &path);

    device->host = host;
    device->listing = sd_device_ref(listing);
    device->info = (struct input_device_info){ .device = number, .kind = "other" };
    copy_text(device->info.path, sizeof(device->info.path), path);
    copy_text(device->info.name, sizeof(device->info.name), name);
    evdev_make_printable(device->info.name);
    return device;
}

/* What its relay still holds goes to `rest`. */
static void close_node(struct device *device, struct input_sink rest)
{
    if (device->sibling)
        device->sibling->sibling = NULL;
    sd_event_source_disable_unref(device->source);
    decoder_destroy(device->decoder);
    relay_stop(device->relay, rest);
    node_close(device->evdev);
    device->source = NULL;
    device->decoder = NULL;
    device->relay = NULL;
    device->evdev = NULL;
    device->sibling = NULL;
}

static void lose(struct device *device)
{
    if (device->evdev && !device->traits.useless)
        log_info("input: %s, \"%s\", is gone", device->info.path, device->info.name);
    if (device->decoder)
        decoder_release_all(device->decoder, clock_now());
    close_node(device, device->host->sink);
    device->settled = false;
    copy_text(device->info.passed_over, sizeof(device->info.passed_over), "it is unplugged");
}

void device_unplug(struct device *device)
{
    lose(device);
    device_destroy(device);
}

void device_destroy(struct device *device)
{
    close_node(device, DISCARD);
    sd_device_unref(device->listing);
    free(device);
}

bool device_is(const struct device *device, sd_device *listing)
{
    const char *ours, *theirs;

    /* Unlike the node's name, this is not used again for the next device plugged in. */
    return sd_device_get_syspath(device->listing, &ours) >= 0 &&
           sd_device_get_syspath(listing, &theirs) >= 0 && strcmp(ours, theirs) == 0;
}

const struct input_device_info *device_info(const struct device *device)
{
    return &device->info;
}

static void take_event(void *context, const struct player_event *event)
{
    struct device *device = context;
    struct twin absent = { 0 };

    if (twin_admits(&device->twin, device->sibling ? &device->sibling->twin : &absent, event))
        device->host->sink.take(device->host->sink.context, event);
}

static void read_node(struct device *device)
{
    if ((device->decoder && !node_read(device->evdev, device->decoder)) ||
        (device->relay && !relay_deliver(device->relay, device->host->sink)))
        lose(device);
}

void device_read(struct device *device)
{
    /* The multitouch node speaks first, since it tells fingers apart. */
    if (device->sibling && device->sibling->traits.protocol != PROTOCOL_SINGLE)
        read_node(device->sibling);
    read_node(device);
}

static int on_readable(sd_event_source *source, int fd, uint32_t events, void *context)
{
    (void)source, (void)fd, (void)events;
    device_read(context);
    return 0;
}

static bool listen_to_node(struct device *device, struct error *err)
{
    struct decoder_options options = { device->info.device, .sink = { take_event, device } };

    if (device->traits.surface != SURFACE_NONE)
        device->decoder = decoder_create(device->evdev, &options);
    else
        device->relay = relay_start(device->evdev, device->info.device, err);
    if (!device->decoder && !device->relay)
        return false;

    int fd = device->relay ? relay_fd(device->relay) : libevdev_get_fd(device->evdev);
    int result =
        sd_event_add_io(device->host->loop, &device->source, fd, EPOLLIN, on_readable, device);

    return result >= 0 || error_set(err, "cannot watch it: %s", strerror(-result));
}

static bool open_node(struct device *device, struct error *err)
{
    device->evdev = node_open(device->info.path, err);
    if (!device->evdev)
        return false;
    device->traits = traits_of(device->evdev);
    device->info.kind = device->traits.kind;
    node_identity(device->evdev, device->info.identity, sizeof(device->info.identity));

    bool grab = device->host->options.grab && device->traits.needs_grab;

    if (device->traits.useless && !grab) {
        close_node(device, DISCARD);
        return true;
    }
    if (grab && libevdev_grab(device->evdev, LIBEVDEV_GRAB) < 0)
        return error_set(err, "another program has grabbed it");
    return listen_to_node(device, err);
}

static void settle(struct device *device)
{
    struct input_device_info *info = &device->info;
    const char *useless = device->traits.useless;

    device->settled = true;
    copy_text(info->passed_over, sizeof(info->passed_over), useless ? useless : "");
    if (useless)
        log_info("input: passing over %s, \"%s\": %s", info->path, info->name, useless);
    else
        log_info("input: using %s, \"%s\" (%s)", info->path, info->name, info->kind);
}

static void put_off(struct device *device, struct error *cause)
{
    struct input_device_info *info = &device->info;

    close_node(device, DISCARD);
    copy_text(info->passed_over, sizeof(info->passed_over), cause->message);
    error_prefix(cause, "input: passing over %s, \"%s\", for now", info->path, info->name);
    log_once(&device->last_warning, cause->message);
}

bool device_refresh(struct device *device, sd_device *listing)
{
    struct error err;

    sd_device_ref(listing);
    sd_device_unref(device->listing);
    device->listing = listing;

    if (!device->settled) {
        if (open_node(device, &err))
            settle(device);
        else
            put_off(device, &err);
    }
    return device->settled;
}

static bool find_stored(const struct device *device, struct calibration *out)
{
    const struct input_options *options = &device->host->options;

    return options->stored_calibration &&
           options->stored_calibration(options->context, device->info.identity, out);
}

void device_recalibrate(struct device *device)
{
    struct calibration calibration;
    struct error err;

    if (!device->decoder)
        return;

    /* Either node of a panel may be the one that spoke while it was calibrated. */
    bool stored = find_stored(device, &calibration) ||
                  (device->sibling && find_stored(device->sibling, &calibration));

    if (!stored && !node_udev_calibration(device->listing, &calibration, &err)) {
        error_prefix(&err, "input: %s", device->info.path);
        log_once(&device->last_warning, err.message);
    }
    decoder_calibrate(device->decoder, &calibration);
}

void device_pair(struct device *a, struct device *b)
{
    if (!a->decoder || !b->decoder || a->sibling || b->sibling || !twins_match(a->evdev, b->evdev))
        return;
    a->sibling = b;
    b->sibling = a;
}
