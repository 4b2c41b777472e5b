/*
 * The settings in force: the files, then the service menu's changes, then
 * --set. Files that do not load leave the last good ones in their place.
 */
#pragma once

#include "daemon/options.h"
#include "daemon/paths.h"
#include "settings/table.h"
#include "store/values.h"

struct configuration {
    const struct options *options;
    struct store *store;
    struct settings from_files;
    struct settings settings;
    struct error fault; /* in the files; empty when they loaded */
    bool usable;        /* false when there has never been a good file to fall back on */
};

/* The settings file. */
struct path configuration_path(const struct options *options);

/* Logs every fault in the --set options, and a --config that is not there. */
bool configuration_check_options(const struct options *options);

void configuration_open(struct configuration *config, const struct options *options,
                        struct store *store);
/* Reads the files again. On a fault, which `fault` then holds, the settings stay as they were. */
bool configuration_reload(struct configuration *config);
/* Lays the store's menu values over the files afresh. True if that changed anything. */
bool configuration_update(struct configuration *config);

/* The two steps from the defaults to the settings in force. */
bool configuration_load_files(const struct options *options, struct settings *settings,
                              struct error *fault);
void configuration_override(const struct options *options, const struct values *menu,
                            struct settings *settings);
