/*
 * Loads what an operator can change by files: the theme folder, the languages
 * and the levels. A file with a fault is logged, and ours takes its place.
 */
#pragma once

#include "audio/library.h"
#include "daemon/paths.h"
#include "daemon/theme/catalogue.h"
#include "daemon/theme/faults.h"
#include "games/list.h"
#include "kiosk/theme.h"

struct renderer;

struct theme_sources {
    const struct settings *settings;
    const char *settings_path; /* a relative theme.folder starts beside this file */
    const char *assets_dir;
    struct renderer *renderer; /* knows the fonts */
};

struct theme_picture {
    struct theme_picture *next;
    char *slide_name; /* NULL for one that stands in for ours */
    char *path;
};

struct loaded_theme {
    struct theme shown;
    struct path folder; /* empty for none */
    struct sound_files sounds;
    void *levels[GAME_COUNT];
    bool playable; /* false if some game has no good level at all */
    struct faults faults;
    struct theme_picture *unchecked; /* in the order of their names: see picture_check.h */

    struct catalogue *catalogues[MAX_LANGUAGES][2]; /* ours, and the theme's over it */
    char folder_setting[SETTING_TEXT_SIZE];
    struct language_choice language_setting;
};

/* Decodes no picture, so the theme has no slides until its pictures are checked. */
struct loaded_theme *theme_load(const struct theme_sources *sources);
/* Accepts NULL. */
void theme_free(struct loaded_theme *theme);

/* Whether the settings still ask for what was loaded. */
bool theme_is_current(const struct loaded_theme *theme, const struct settings *settings);
