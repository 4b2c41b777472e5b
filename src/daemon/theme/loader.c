#include "daemon/theme/loader.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "daemon/theme/levels.h"
#include "daemon/theme/parts.h"

enum { SLIDE_SECONDS = 8 };

static void find_folder(struct loaded_theme *theme, const struct theme_sources *sources)
{
    const char *named = sources->settings->theme.folder;
    const char *beside = sources->settings_path;
    int kept = *named == '/' ? 0 : (int)(basename(beside) - beside);
    struct path path = path_of("%.*s%s", kept, beside, *named ? named : "theme");

    if (access(path_of("%s/.", path.text).text, R_OK) == 0 &&
        realpath(path.text, theme->folder.text))
        return;
    if (*named || errno != ENOENT)
        faults_add(&theme->faults, "theme.folder: %s: %s; no theme is used", path.text,
                   strerror(errno));
    theme->folder.text[0] = '\0';
}

struct loaded_theme *theme_load(const struct theme_sources *sources)
{
    struct loaded_theme *theme = allocate(1, sizeof(*theme));

    copy_text(theme->folder_setting, SETTING_TEXT_SIZE, sources->settings->theme.folder);
    theme->language_setting = sources->settings->kiosk.language;
    theme->shown.slide_seconds = SLIDE_SECONDS;
    theme->playable = true;
    for (int i = 0; i < GAME_COUNT; i++) {
        struct error err;

        if (!levels_load(games[i], sources->assets_dir, &theme->levels[i], &err))
            faults_add(&theme->faults, "%s; another level is played in its place", err.message);
        theme->playable &= theme->levels[i] || games[i]->level_count == 0;
    }
    find_folder(theme, sources);
    if (*theme->folder.text && theme->playable)
        theme_read_folder(theme, sources);
    theme_offer_languages(theme, sources);
    return theme;
}

void theme_drop_unchecked(struct loaded_theme *theme)
{
    struct theme_picture *picture = theme->unchecked;

    theme->unchecked = picture->next;
    free(picture->slide_name);
    free(picture->path);
    free(picture);
}

void theme_free(struct loaded_theme *theme)
{
    if (!theme)
        return;
    for (int i = 0; i < MAX_LANGUAGES; i++) {
        catalogue_free(theme->catalogues[i][0]);
        catalogue_free(theme->catalogues[i][1]);
    }
    for (int i = 0; i < GAME_COUNT; i++)
        free(theme->levels[i]);
    for (int i = 0; i < theme->sounds.count; i++) {
        free(theme->sounds.files[i].name);
        free(theme->sounds.files[i].path);
    }
    while (theme->unchecked)
        theme_drop_unchecked(theme);
    free(theme);
}

bool theme_is_current(const struct loaded_theme *theme, const struct settings *settings)
{
    return strcmp(theme->folder_setting, settings->theme.folder) == 0 &&
           memcmp(&theme->language_setting, &settings->kiosk.language,
                  sizeof(theme->language_setting)) == 0;
}
