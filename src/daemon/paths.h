/* Where things are, both in the build tree and under any installed prefix. */
#pragma once

#include <limits.h>

#include "base/error.h"

struct path {
    char text[PATH_MAX];
};

__attribute__((format(printf, 1, 2))) struct path path_of(const char *format, ...);

/* The folder that holds the pictures, sounds, levels and languages. */
bool paths_assets(struct path *path, struct error *err);

/* The defaults for --config, --state-dir and --socket. */
struct path paths_config(void);
struct path paths_state_dir(void);
struct path paths_socket(void);

/* The default for `check-config --state-dir`: the service's if there is one, or else the user's. */
struct path paths_checked_state_dir(void);

/* The default for `ctl --socket`: this user's own kiosk if one runs, or else the service's. */
struct path paths_ctl_socket(void);
