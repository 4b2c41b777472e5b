/* Times of day and dates, as the values of settings. */
#pragma once

#include "settings/table.h"

bool day_hours_parse(const struct setting *setting, struct settings *settings, const char *value,
                     struct error *err);
void day_hours_format(const struct setting *setting, const struct settings *settings,
                      struct setting_text *out);

bool dates_parse(const struct setting *setting, struct settings *settings, const char *value,
                 struct error *err);
void dates_format(const struct setting *setting, const struct settings *settings,
                  struct setting_text *out);
