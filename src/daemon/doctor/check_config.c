#include "daemon/doctor/check_config.h"

#include <stdlib.h>

#include "base/log.h"
#include "daemon/configuration.h"
#include "daemon/theme/picture_check.h"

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

struct assets assets_open(void)
{
    struct assets assets = { 0 };

    if (paths_assets(&assets.folder, &assets.fault))
        assets.renderer = renderer_create(assets.folder.text, &assets.fault);
    return assets;
}

bool check_theme(const struct options *options, const struct settings *settings,
                 const struct assets *assets)
{
    struct loaded_theme *theme = theme_load(&(struct theme_sources){
        settings, configuration_path(options).text, assets->folder.text, assets->renderer });

    theme_check_pictures(theme);

    bool good = theme->faults.count == 0;

    theme_free(theme);
    return good;
}

bool check_settings(const struct options *options, struct settings *from_files,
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
    return true;
}

static bool check_assets_and_theme(const struct options *options, const struct settings *settings)
{
    struct assets assets = assets_open();
    bool good = assets.renderer && check_theme(options, settings, &assets);

    if (!assets.renderer)
        log_error("%s", assets.fault.message);
    renderer_destroy(assets.renderer);
    return good;
}

int check_config_run(const struct options *options)
{
    struct settings from_files, settings;

    if (!check_settings(options, &from_files, &settings) ||
        !check_assets_and_theme(options, &settings))
        return EXIT_USAGE;
    settings_print(&settings, stdout);
    list_overrides(&from_files, &settings);
    return EXIT_SUCCESS;
}
