#include "daemon/health.h"

#include <stdarg.h>
#include <string.h>

#include "daemon/daemon.h"

enum { STUCK_SECONDS = 60 };

__attribute__((format(printf, 3, 4))) static void say(struct health *health, bool trouble,
                                                      const char *format, ...)
{
    va_list args;

    if (health->count == MAX_HEALTH_LINES)
        return;

    struct health_line *line = &health->lines[health->count++];

    line->trouble = trouble;
    va_start(args, format);
    vsnprintf(line->text, sizeof(line->text), format, args);
    va_end(args);
}

static bool is_plugged_in(const struct daemon *daemon, const struct input_device_info *known)
{
    const struct input_device_info *info;

    for (int i = 0; (info = daemon_device(daemon, i)); i++)
        if (!info->passed_over[0] && strcmp(info->identity, known->identity) == 0)
            return true;
    return false;
}

void health_note_devices(struct daemon *daemon)
{
    struct known_devices *known = &daemon->known_devices;
    const struct input_device_info *info;

    for (int i = 0; (info = daemon_device(daemon, i)); i++) {
        int place = 0;

        while (place < known->count && strcmp(known->devices[place].identity, info->identity) != 0)
            place++;
        if (place == known->count && place < MAX_KNOWN_DEVICES && !info->passed_over[0])
            known->devices[known->count++] = *info;
    }
}

static void describe_controls(const struct daemon *daemon, struct health *health)
{
    const struct known_devices *known = &daemon->known_devices;
    struct kiosk_status status = kiosk_status(daemon->kiosk);

    if (status.stuck_touch_seconds >= STUCK_SECONDS)
        say(health, true, "A touch has been stuck for %d min. Clean the glass and its edges.",
            status.stuck_touch_seconds / 60);
    if (status.stuck_key_seconds >= STUCK_SECONDS)
        say(health, true, "A button or coin switch has been held down for %d min.",
            status.stuck_key_seconds / 60);
    if (daemon->devices && known->count == 0)
        say(health, true, "No touchscreen, mouse or buttons were found.");
    for (const struct input_device_info *d = known->devices; d < known->devices + known->count; d++)
        if (!is_plugged_in(daemon, d))
            say(health, true, "The %s \"%s\" was lost. Check its cable.", d->kind, d->name);
    for (const struct input_device_info *d = known->devices; d < known->devices + known->count; d++)
        if (is_plugged_in(daemon, d))
            say(health, false, "The %s \"%s\" is connected.", d->kind, d->name);
}

static void describe_settings(const struct daemon *daemon, struct health *health)
{
    const struct configuration *config = &daemon->config;

    if (!*config->fault.message)
        say(health, false, "The settings files are good.");
    else
        say(health, true, "The settings files have a fault, so %s: %s",
            config->usable ? "the last good settings are in use" : "no game is offered",
            config->fault.message);
    if (daemon->theme->faults.count)
        say(health, true, "The theme has a fault: %s", daemon->theme->faults.first.message);
}

void health_describe(struct daemon *daemon, struct health *health)
{
    const struct display_info *display = display_info(daemon->display);
    const char *storage = store_trouble(daemon->store);
    struct audio_state sound = audio_state(daemon->audio);
    struct tm local = daemon_local_time(daemon);
    char time[32];

    health->count = 0;
    describe_settings(daemon, health);
    say(health, storage != NULL, "Storage: %s.",
        storage ? storage : "scores and coins are being saved");
    if (display->connected)
        say(health, false, "The screen is %dx%d at %.0f Hz, on %s.", display->width,
            display->height, display->refresh_mhz / 1000.0, display->name);
    else
        say(health, true, "No screen is connected.");
    /* Many a cabinet has no speaker, so that is no trouble. */
    say(health, false, "Sound: %s.", sound.text);
    strftime(time, sizeof(time), "%F %R %Z", &local);
    if (clock_is_plausible(&local))
        say(health, false, "The clock says %s.", time);
    else
        say(health, true, "The clock says %s. Until it is set, opening hours are ignored.", time);
    health_note_devices(daemon);
    describe_controls(daemon, health);
}
