/* What the settings tests share. */
#pragma once

#include <stdlib.h>

#include "base/util.h"
#include "settings/table.h"
#include "support/scratch.h"
#include "support/test.h"

static inline struct settings defaults(void)
{
    static const char *const games[] = { "chase", "paddock", "kitchen", "stars", "sky", NULL };
    struct settings settings;

    settings_init(&settings, games);
    return settings;
}

static inline void assert_same_settings(const struct settings *a, const struct settings *b)
{
    for (int i = 0; i < settings_count; i++)
        assert_string_equal(setting_format(&settings_table[i], a).text,
                            setting_format(&settings_table[i], b).text);
}

static inline void assign(struct settings *settings, const char *assignment)
{
    struct error err;

    if (!settings_assign(settings, assignment, &err))
        fail_msg("%s", err.message);
}

static inline void write_text(const char *folder, const char *name, const char *text)
{
    scratch_write(scratch_join(folder, name).text, text, strlen(text));
}

static inline struct settings load_path(const char *path)
{
    struct settings settings = defaults();
    struct error err;

    if (!settings_load(&settings, path, true, &err))
        fail_msg("%s", err.message);
    return settings;
}

static inline struct settings load_text(const char *text)
{
    struct scratch_path folder = scratch_folder();

    write_text(folder.text, "a.conf", text);
    return load_path(scratch_join(folder.text, "a.conf").text);
}
