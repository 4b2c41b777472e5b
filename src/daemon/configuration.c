#include "daemon/configuration.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/log.h"
#include "daemon/theme/loader.h"
#include "render/renderer.h"
#include "store/values.h"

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

static bool load_files(const struct options *options, struct settings *settings,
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
    apply_values(&values, &fresh, (struct setting_source){ .kind = SOURCE_MENU });
    apply_assignments(config->options, &fresh);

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

    if (!load_files(config->options, &loaded, &config->fault))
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

static void list_overrides(const struct settings *from_files, const struct settings *with_menu)
{
    bool any = false;

    for (const struct setting *s = settings_table; s < settings_table + settings_count; s++) {
        const struct setting_source *below = setting_source(s, from_files);

        if (setting_source(s, with_menu)->kind != SOURCE_MENU)
            continue;
        printf("# %s is set in the service menu, overriding %s (%s)\n", setting_key(s).text,
               below->kind == SOURCE_FILE ? below->place : "the default",
               setting_show(s, from_files).text);
        any = true;
    }
    if (any)
        printf("# To clear these, run: mousehole ctl reset-settings\n");
}

static bool check_theme(const struct options *options, const struct settings *settings)
{
    struct path assets;
    struct error err;
    struct renderer *renderer =
        paths_assets(&assets, &err) ? renderer_create(assets.text, &err) : NULL;

    if (!renderer) {
        log_error("%s", err.message);
        return false;
    }

    struct loaded_theme *theme = theme_load(&(struct theme_sources){
        settings, configuration_path(options).text, assets.text, renderer });
    bool good = theme->faults.count == 0;

    theme_free(theme);
    renderer_destroy(renderer);
    return good;
}

static bool check_all(const struct options *options, struct settings *from_files,
                      struct settings *settings)
{
    struct path usual = paths_checked_state_dir();
    struct values menu = { 0 };
    struct error err;

    settings_init(settings, game_ids);
    if (!configuration_check_options(options) || !load_files(options, from_files, &err))
        return false;
    /* A file named by itself is checked by itself: it may be meant for another cabinet. */
    if ((options->state_dir || !options->config) &&
        !store_peek_shelf(options->state_dir ? options->state_dir : usual.text, SHELF_MENU, &menu,
                          &err))
        log_warning("changes made in the service menu are left out: %s", err.message);
    *settings = *from_files;
    apply_values(&menu, settings, (struct setting_source){ .kind = SOURCE_MENU });
    apply_assignments(options, settings);
    return check_theme(options, settings);
}

bool configuration_find_faults(const struct options *options, struct settings *settings)
{
    struct settings from_files;

    return check_all(options, &from_files, settings);
}

int configuration_check(const struct options *options)
{
    struct settings from_files, settings;

    if (!check_all(options, &from_files, &settings))
        return EXIT_USAGE;
    settings_print(&settings, stdout);
    list_overrides(&from_files, &settings);
    return EXIT_SUCCESS;
}
