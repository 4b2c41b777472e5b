/* The list of languages on offer. Whether each has a file is found out when they are loaded. */
#pragma once

#include "settings/table.h"

/* Gives pt_BR for pt-br and for pt_BR.UTF-8. False for what is no language code. */
bool language_code_parse(const char *text, char code[LANGUAGE_CODE_SIZE]);
bool language_is_chosen(const struct language_choice *choice, const char *code);

bool languages_parse(const struct setting *setting, struct settings *settings, const char *value,
                     struct error *err);
void languages_format(const struct setting *setting, const struct settings *settings,
                      struct setting_text *out);
