/* `mousehole check-config`: tries the settings, theme, languages and levels as a kiosk would. */
#pragma once

#include "daemon/options.h"
#include "settings/settings.h"

/* Prints the settings that would be in force, or logs each fault. Returns the exit status. */
int check_config_run(const struct options *options);

/* Only logs, and is true without a fault. Files that do not load leave `settings` the defaults. */
bool check_config_passes(const struct options *options, struct settings *settings);
