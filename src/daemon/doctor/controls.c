/* Each input device, judged as the kiosk judges it. */
#include <glob.h>

#include "daemon/doctor/exam.h"
#include "input/evdev.h"
#include "input/node.h"
#include "input/traits.h"

/* False when it is of no use. */
static bool examine_device(struct exam *exam, const char *path)
{
    struct error err;
    char name[128];

    if (!check_device_access(exam, path, "input"))
        return false;

    struct libevdev *evdev = node_open(path, &err);

    if (!evdev) {
        found_problem(exam, "%s: %s.", path, err.message);
        return false;
    }

    struct traits traits = traits_of(evdev);

    copy_text(name, sizeof(name), libevdev_get_name(evdev));
    evdev_make_printable(name);
    node_close(evdev);
    if (traits.useless)
        found_note("%s \"%s\" is passed over: %s.", path, name, traits.useless);
    else
        found_good("%s \"%s\" is a %s.", path, name, traits.kind);
    if (traits.surface == SURFACE_TOUCHSCREEN)
        advise("If touches land in the wrong place: sudo mousehole ctl calibrate. If they do "
               "nothing: sudo mousehole inspect-input %s",
               path);
    return !traits.useless;
}

void examine_controls(struct exam *exam)
{
    int problems = exam->problems;
    glob_t nodes = { 0 };
    bool any = false;

    glob("/dev/input/event[0-9]*", 0, NULL, &nodes);
    for (size_t i = 0; i < nodes.gl_pathc; i++)
        any |= examine_device(exam, nodes.gl_pathv[i]);
    globfree(&nodes);
    if (!any && exam->problems == problems) {
        found_problem(exam, "There is no touchscreen, mouse, keyboard or joystick.");
        advise("sudo dmesg --follow    (then plug it in again; a touchscreen has a USB cable too)");
    }
}
