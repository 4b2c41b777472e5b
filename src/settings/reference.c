#include "settings/reference.h"

#include <string.h>

#include "settings/table.h"

enum { COMMENT_WIDTH = 78 };

static bool opens_section(const struct setting *setting)
{
    return setting == settings_table || strcmp(setting->section, setting[-1].section) != 0;
}

static void write_comment(FILE *out, const char *text)
{
    while (*text) {
        size_t length = strlen(text);
        const char *space = length > COMMENT_WIDTH ? memrchr(text, ' ', COMMENT_WIDTH + 1) : NULL;

        if (space)
            length = space - text;
        fprintf(out, "# %.*s\n", (int)length, text);
        text += length + (space != NULL);
    }
}

void settings_write_example(FILE *out)
{
    write_comment(out, "Mousehole's settings, each at its default. To change one, remove the # in "
                       "front of it, then run \"mousehole check-config\". Files named *.conf in "
                       "the conf.d folder beside this file are read after it, in name order.");
    for (const struct setting *s = settings_table; s < settings_table + settings_count; s++) {
        if (opens_section(s))
            fprintf(out, "\n[%s]\n", s->section);
        fputc('\n', out);
        write_comment(out, s->help);
        fprintf(out, "# Takes %s.\n#%s = %s\n", setting_accepts(s).text, s->name, s->initial);
    }
}

void settings_write_reference(FILE *out)
{
    for (const struct setting *s = settings_table; s < settings_table + settings_count; s++) {
        if (opens_section(s))
            fprintf(out,
                    "\n### [%s]\n\n| Setting | Default | Takes | Meaning |\n|---|---|---|---|\n",
                    s->section);
        fprintf(out, "| `%s.%s` | `%s` | %s | %s |\n", s->section, s->name, s->initial,
                setting_accepts(s).text, s->help);
    }
}
