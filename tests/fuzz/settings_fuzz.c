/* The input is a settings file, and then its first lines are each a --set. */
#include <stdlib.h>
#include <string.h>

#include "fuzz/fuzz.h"
#include "games/list.h"
#include "settings/table.h"

enum { ASSIGNMENTS = 4 };

/* The service menu and the last good settings are stored as text, so text must lose nothing. */
static void check_reads_back(const struct settings *settings)
{
    struct settings copy = *settings;
    struct error err;

    for (const struct setting *s = settings_table; s < settings_table + settings_count; s++) {
        if (setting_source(s, settings)->kind == SOURCE_DEFAULT)
            continue;

        struct setting_text value = setting_format(s, settings);

        assert(setting_parse(s, &copy, value.text, &err));
        assert(strcmp(setting_format(s, &copy).text, value.text) == 0);
    }
}

static void check_refusal(const struct settings *before, const struct settings *after,
                          const struct error *err)
{
    assert(*err->message);
    assert(memcmp((const char *)before, (const char *)after, sizeof(*before)) == 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct settings defaults;
    struct settings settings, before;
    struct error err = { "" };
    char *text = fuzz_text(data, size);

    if (!defaults.game_ids)
        settings_init(&defaults, game_ids);
    memcpy(&settings, &defaults, sizeof(settings));
    if (!settings_load(&settings, fuzz_file(data, size), true, &err))
        check_refusal(&defaults, &settings, &err);

    char *rest = text;

    for (int line = 0; rest && line < ASSIGNMENTS; line++) {
        memcpy(&before, &settings, sizeof(before));
        if (!settings_assign(&settings, strsep(&rest, "\n"), &err))
            check_refusal(&before, &settings, &err);
    }
    check_reads_back(&settings);
    free(text);
    return 0;
}
