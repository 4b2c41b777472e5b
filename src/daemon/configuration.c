#include "daemon/configuration.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/log.h"
#include "games/list.h"

/* On the last-good shelf, so that files which set nothing still count as good. */
#define LOADED_KEY "loaded"

static bool apply_assignments(const struct options *options, struct settings *settings)
{
    struct error err;
    bool good = true;

    for (int i = 0; i < options->assignment_count; i++) {
        if (!settings_assign(settings, options->assignments[i], &err)) {
            log_error("--set: %s", err.message);
            good = false;
        }
    }
    return good;
}

bool configuration_check_options(const struct options *options)
{
    struct settings trial;

    if (options->config && access(options->config, F_OK) != 0 && errno == ENOENT) {
        log_error("--config: %s: %s", options->config, strerror(errno));
        return false;
    }
    settings_init(&trial, game_ids);
    return apply_assignments(options, &trial);
}

struct path configuration_path(const struct options *options)
{
    return options->config ? path_of("%s", options->config) : paths_config();
}

bool configuration_load_files(const struct options *options, struct settings *settings,
                              struct error *fault)
{
    settings_init(settings, game_ids);
    return settings_load(settings, configuration_path(options).text, options->config != NULL,
                         fault);
}

/* A value that this release does not know, having been stored by another, is left on its shelf. */
static void apply_values(const struct values *values, struct settings *settings,
                         struct setting_source source)
{
    for (const struct value *value = values->entries; value < values->entries + values->count;
         value++) {
        struct error ignored;
        const struct setting *setting = setting_find_dotted(value->key, &ignored);

        if (setting)
            setting_apply(setting, settings, value->text, source, &ignored);
    }
}

void configuration_override(const struct options *options, const struct values *menu,
                            struct settings *settings)
{
    apply_values(menu, settings, (struct setting_source){ .kind = SOURCE_MENU });
    apply_assignments(options, settings);
}

static void remember_files(struct configuration *config)
{
    for (const struct setting *s = settings_table; s < settings_table + settings_count; s++) {
        struct setting_text value = setting_format(s, &config->from_files);
        bool given = setting_source(s, &config->from_files)->kind == SOURCE_FILE;

        store_set_value(config->store, SHELF_LAST_GOOD, setting_key(s).text,
                        given ? value.text : NULL);
    }
    store_set_value(config->store, SHELF_LAST_GOOD, LOADED_KEY, "yes");
}

static void recall_files(struct configuration *config)
{
    struct values values;

    store_read_shelf(config->store, SHELF_LAST_GOOD, &values);
    apply_values(&values, &config->from_files,
                 (struct setting_source){ SOURCE_FILE, "the last good files" });
    config->usable = values.count > 0;
    if (config->usable)
        log_warning("using the last good settings");
}

bool configuration_update(struct configuration *config)
{
    struct values values;
    bool was_usable = config->usable;

    /* A database that could not be read at first may be readable by now. */
    if (!config->usable)
        recall_files(config);

    struct settings fresh = config->from_files;

    store_read_shelf(config->store, SHELF_MENU, &values);
    configuration_override(config->options, &values, &fresh);

    bool changed = config->usable != was_usable;

    for (const struct setting *s = settings_table; s < settings_table + settings_count; s++)
        changed = changed || strcmp(setting_format(s, &fresh).text,
                                    setting_format(s, &config->settings).text) != 0;
    config->settings = fresh;
    return changed;
}

bool configuration_reload(struct configuration *config)
{
    struct settings loaded;

    if (!configuration_load_files(config->options, &loaded, &config->fault))
        return false;
    config->from_files = loaded;
    config->fault = (struct error){ "" };
    config->usable = true;
    remember_files(config);
    return true;
}

void configuration_open(struct configuration *config, const struct options *options,
                        struct store *store)
{
    *config = (struct configuration){ .options = options, .store = store };
    settings_init(&config->from_files, game_ids);
    config->settings = config->from_files;
    configuration_reload(config);
    configuration_update(config);
}
