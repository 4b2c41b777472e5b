/*
 * Says when to look for screens again: soon after udev reports a change, and
 * every two seconds besides, since faults clear silently and containers have
 * no udev.
 */
#pragma once

#include <stdbool.h>
#include <systemd/sd-event.h>

struct hotplug;

/* `changed` is true when a device or a connector has come or gone since the last call. */
typedef void hotplug_handler(void *context, bool changed);

struct hotplug *hotplug_watch(sd_event *loop, hotplug_handler *handler, void *context);
/* Accepts NULL. */
void hotplug_close(struct hotplug *hotplug);
