#include "daemon/doctor/check_config.h"

#include <stdlib.h>

#include "base/log.h"
#include "daemon/configuration.h"
#include "daemon/theme/picture_check.h"
#include "render/renderer.h"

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

    theme_check_pictures(theme);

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
    if (!configuration_check_options(options) ||
        !configuration_load_files(options, from_files, &err))
        return false;
    /* A file named by itself is checked by itself: it may be meant for another cabinet. */
    if ((options->state_dir || !options->config) &&
        !store_peek_shelf(options->state_dir ? options->state_dir : usual.text, SHELF_MENU, &menu,
                          &err))
        log_warning("changes made in the service menu are left out: %s", err.message);
    *settings = *from_files;
    configuration_override(options, &menu, settings);
    return check_theme(options, settings);
}

bool check_config_passes(const struct options *options, struct settings *settings)
{
    struct settings from_files;

    return check_all(options, &from_files, settings);
}

int check_config_run(const struct options *options)
{
    struct settings from_files, settings;

    if (!check_all(options, &from_files, &settings))
        return EXIT_USAGE;
    settings_print(&settings, stdout);
    list_overrides(&from_files, &settings);
    return EXIT_SUCCESS;
}
