/* Lists of evdev key names, and which control a key goes to when two want it. */
#pragma once

#include "settings/table.h"

/* NULL for a code that has no name. */
const char *key_name(int code);

/* Gives a control its keys, taking them from any other control that has them. */
bool keys_parse(const struct setting *setting, struct settings *settings, const char *list,
                struct error *err);
void keys_format(const struct setting *setting, const struct settings *settings,
                 struct setting_text *out);

/* The name of a key that both controls were given, or NULL. */
const char *keys_shared(const struct settings *settings, enum control a, enum control b);
