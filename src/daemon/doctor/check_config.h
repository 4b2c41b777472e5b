/* `mousehole check-config`: tries the settings, theme, languages and levels as a kiosk would. */
#pragma once

#include "daemon/options.h"
#include "daemon/paths.h"
#include "render/renderer.h"
#include "settings/settings.h"

/* Prints the settings that would be in force, or logs each fault. Returns the exit status. */
int check_config_run(const struct options *options);

/* Our pictures and the font. The caller destroys the renderer. */
struct assets {
    struct path folder;
    struct renderer *renderer; /* NULL when they cannot be used, and `fault` says why */
    struct error fault;
};

struct assets assets_open(void);

/* Both log each fault, and are true without one. Bad files leave `settings` the defaults. */
bool check_settings(const struct options *options, struct settings *from_files,
                    struct settings *settings);
bool check_theme(const struct options *options, const struct settings *settings,
                 const struct assets *assets);
