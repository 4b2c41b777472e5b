/* Cards, connectors and framebuffers. Reading sysfs probes nothing, so no picture flickers. */
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <systemd/sd-device.h>
#include <unistd.h>
#include <xf86drm.h>

#include "daemon/doctor/exam.h"
#include "display/search.h"

/* Its first line, or "" when it has none. */
static struct attribute {
    char text[128];
} read_attribute(sd_device *device, const char *name)
{
    struct attribute attribute;
    const char *value = "";

    sd_device_get_sysattr_value(device, name, &value);
    snprintf(attribute.text, sizeof(attribute.text), "%.*s", (int)strcspn(value, "\n"), value);
    return attribute;
}

/* Returns how many have a screen. */
static int list_connectors(struct exam *exam, const char *card)
{
    char pattern[PATH_MAX];
    glob_t connectors = { 0 };
    int connected = 0;

    snprintf(pattern, sizeof(pattern), "/sys/class/drm/%s-*", basename(card));
    glob(pattern, 0, NULL, &connectors);
    for (size_t i = 0; i < connectors.gl_pathc; i++) {
        const char *name = connectors.gl_pathv[i] + strlen(pattern) - 1;
        sd_device *connector;

        if (sd_device_new_from_syspath(&connector, connectors.gl_pathv[i]) < 0)
            continue;

        struct attribute mode = read_attribute(connector, "modes");

        if (strcmp(read_attribute(connector, "status").text, "disconnected") == 0) {
            found_note("%s: nothing is plugged in.", name);
        } else if (!*mode.text) {
            found_note("%s: it offers no mode.", name);
        } else {
            found_good("%s: a screen is plugged in, and offers %s.", name, mode.text);
            connected += !*exam->settings.display.connector ||
                         strcasecmp(exam->settings.display.connector, name) == 0;
        }
        sd_device_unref(connector);
    }
    globfree(&connectors);
    return connected;
}

static void name_process(long pid, struct error *list)
{
    char path[64], name[32] = "";

    snprintf(path, sizeof(path), "/proc/%ld/comm", pid);

    FILE *file = fopen(path, "re");

    if (!file)
        return;
    if (fgets(name, sizeof(name), file))
        error_append(list, "%s%.*s (process %ld)", *list->message ? ", " : "",
                     (int)strcspn(name, "\n"), name, pid);
    fclose(file);
}

/* The kernel names the master only in debugfs, so this lists all who have the card open. */
static struct error list_holders(const char *card)
{
    struct error list = { "" };
    glob_t descriptors = { 0 };
    long last = 0;

    glob("/proc/[0-9]*/fd/*", 0, NULL, &descriptors);
    for (size_t i = 0; i < descriptors.gl_pathc; i++) {
        long pid = strtol(descriptors.gl_pathv[i] + strlen("/proc/"), NULL, 10);
        char target[PATH_MAX] = "";

        if (pid != last && readlink(descriptors.gl_pathv[i], target, sizeof(target) - 1) > 0 &&
            strcmp(target, card) == 0) {
            name_process(pid, &list);
            last = pid;
        }
    }
    globfree(&descriptors);
    return list;
}

/* The kiosk's device and connector, or "" when it shows nothing. */
static const char *screen_in_use(const struct exam *exam)
{
    const char *name = "";
    int connected = false;

    json_unpack(exam->status, "{s{sb ss}}", "display", "connected", &connected, "name", &name);
    return connected ? name : "";
}

static void check_master(struct exam *exam, const char *card)
{
    /* Whoever opens a card that has no master becomes it. */
    int fd = open(card, O_RDWR | O_CLOEXEC);

    if (fd < 0) {
        found_problem(exam, "Cannot open %s: %m.", card);
        return;
    }

    bool unclaimed = drmIsMaster(fd);

    close(fd);
    if (unclaimed)
        return;

    struct error holders = list_holders(card);

    found_problem(exam, "Another program is the DRM master of %s. It is open in: %s.", card,
                  *holders.message ? holders.message : "a process that only root can see");
    advise("sudo systemctl stop display-manager; sudo plymouth quit    (or end that program)");
}

static int examine_card(struct exam *exam, const char *card)
{
    const char *driver = "unknown";
    sd_device *device = NULL, *hardware;

    if (sd_device_new_from_devname(&device, card) >= 0 &&
        sd_device_get_parent(device, &hardware) >= 0)
        sd_device_get_driver(hardware, &driver);
    found_good("%s is a graphics card, with the driver %s.", card, driver);
    sd_device_unref(device);

    int connected = list_connectors(exam, card);

    if (connected && check_device_access(exam, card, "video") && !*screen_in_use(exam))
        check_master(exam, card);
    return connected;
}

static int examine_framebuffer(struct exam *exam, const char *path)
{
    found_good("%s is a framebuffer.", path);
    check_device_access(exam, path, "video");
    return 1;
}

/* Returns how many screens they have between them, or -1 when there are none such. */
static int examine_each(struct exam *exam, const char *pattern,
                        int (*examine)(struct exam *exam, const char *path))
{
    glob_t nodes;
    int screens = 0;

    if (glob(pattern, 0, NULL, &nodes) != 0)
        return -1;
    for (size_t i = 0; i < nodes.gl_pathc; i++)
        screens += examine(exam, nodes.gl_pathv[i]);
    globfree(&nodes);
    return screens;
}

static void relay_choice(const struct exam *exam)
{
    json_t *note;
    size_t i;

    json_array_foreach(json_object_get(json_object_get(exam->status, "display"), "notes"), i, note)
        found_note("The kiosk says: %s.", json_string_value(note));
    if (*screen_in_use(exam)) {
        found_good("The kiosk draws on %s.", screen_in_use(exam));
        advise("If that is the wrong screen, set display.connector. If it is black, try "
               "display.mode = 1280x720.");
    }
}

void examine_screens(struct exam *exam)
{
    const char *wanted = exam->settings.display.connector;
    int screens = examine_each(exam, DRM_NODES, examine_card);

    if (screens < 0)
        screens = examine_each(exam, FBDEV_NODES, examine_framebuffer);
    relay_choice(exam);
    if (screens > 0 || *screen_in_use(exam))
        return;
    if (screens < 0) {
        found_problem(exam, "There is no graphics card or framebuffer in /dev.");
        advise("cat /proc/cmdline    (remove nomodeset; on a Raspberry Pi, config.txt needs "
               "dtoverlay=vc4-kms-v3d)");
    } else if (*wanted) {
        found_problem(exam, "display.connector is %s, and no screen is plugged into that.", wanted);
        advise("Name a connector from the list above, or remove the setting.");
    } else {
        found_problem(exam, "No screen is plugged in.");
        advise("Check its cable and power. If they are right, force its connector on the "
               "kernel's command line, as in video=HDMI-A-1:1280x720@60e");
    }
}
