/* Whether the kiosk runs, and what it says of itself. */
#include <stdlib.h>
#include <string.h>
#include <systemd/sd-bus.h>
#include <systemd/sd-daemon.h>
#include <unistd.h>

#include "daemon/doctor/exam.h"
#include "daemon/socket/ctl.h"

/* Empty when systemd does not say. */
static struct unit_state {
    char text[32];
} ask_systemd(const char *property)
{
    struct unit_state state = { "" };
    sd_bus *bus = NULL;
    char *value = NULL;

    if (sd_bus_open_system(&bus) >= 0 &&
        sd_bus_get_property_string(bus, "org.freedesktop.systemd1",
                                   "/org/freedesktop/systemd1/unit/mousehole_2eservice",
                                   "org.freedesktop.systemd1.Unit", property, NULL, &value) >= 0)
        copy_text(state.text, sizeof(state.text), value);
    free(value);
    sd_bus_flush_close_unref(bus);
    return state;
}

static bool unit_is(const char *property, const char *value)
{
    return strcmp(ask_systemd(property).text, value) == 0;
}

static void explain_absence(struct exam *exam, const struct error *err)
{
    if (exam->options->socket) {
        found_problem(exam, "No kiosk answers: %s", err->message);
    } else if (geteuid() != 0 || sd_booted() <= 0) {
        found_note("No kiosk of yours is running.");
    } else if (unit_is("LoadState", "not-found")) {
        found_problem(exam, "mousehole.service is not installed.");
        advise("make deb && sudo apt install ./build/mousehole_*.deb");
    } else if (unit_is("LoadState", "masked")) {
        found_problem(exam,
                      "mousehole.service is masked, by hand or on the kernel's command line.");
        advise("sudo systemctl unmask mousehole && sudo systemctl enable --now mousehole");
    } else if (unit_is("ActiveState", "inactive")) {
        found_problem(exam, "The kiosk is turned off.");
        advise("sudo systemctl enable --now mousehole");
    } else {
        found_problem(exam, "The kiosk is turned on, but does not answer: %s", err->message);
        advise("journalctl -u mousehole -b -n 30");
    }
}

static void relay_status(struct exam *exam)
{
    const char *screen = "";
    json_t *trouble;
    size_t i;

    json_unpack(exam->status, "{ss}", "screen", &screen);
    if (strcmp(screen, "closed") == 0) {
        found_note("The kiosk is running but closed, so its screen is off.");
        advise("sudo mousehole ctl open    (or change [hours] in the settings)");
    } else {
        found_good("The kiosk is running, on its %s screen.", screen);
    }
    json_array_foreach(json_object_get(exam->status, "troubles"), i, trouble)
        found_problem(exam, "It reports: %s", json_string_value(trouble));
}

void examine_service(struct exam *exam)
{
    struct error err;

    exam->status = ctl_status(exam->options, &err);
    if (!exam->status) {
        explain_absence(exam, &err);
        return;
    }
    relay_status(exam);
    if (!exam->options->socket && unit_is("ActiveState", "active") &&
        unit_is("UnitFileState", "disabled")) {
        found_problem(exam, "The kiosk will not start at the next boot.");
        advise("sudo systemctl enable mousehole");
    }
}
