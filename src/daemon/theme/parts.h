/* The steps of theme_load(), each in a file of its own. */
#pragma once

#include "daemon/theme/loader.h"

/* Reads theme.conf. */
void theme_read_style(struct loaded_theme *theme, const struct theme_sources *sources,
                      const char *path);
/* Takes in every file in the theme's folder. */
void theme_read_folder(struct loaded_theme *theme, const struct theme_sources *sources);

/* Takes the first of the unchecked pictures off the list. */
void theme_drop_unchecked(struct loaded_theme *theme);

/* Offers each language in the settings that can be shown. */
void theme_offer_languages(struct loaded_theme *theme, const struct theme_sources *sources);
/* Reports the faults of one of the theme's .po files, unless it is on offer and so was checked. */
void theme_check_language(struct loaded_theme *theme, const struct theme_sources *sources,
                          const char *file_name);
