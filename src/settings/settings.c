#include "settings/settings.h"

#include <assert.h>
#include <limits.h>
#include <string.h>

#include "base/util.h"
#include "settings/table.h"
#include "settings/words.h"

void settings_init(struct settings *settings, const char *const *game_ids)
{
    *settings = (struct settings){ .game_ids = game_ids };
    for (int i = 0; i < settings_count; i++) {
        struct error err;
        bool valid __attribute__((unused)) =
            setting_parse(&settings_table[i], settings, settings_table[i].initial, &err);

        assert(valid);
    }
}

static struct setting_text dotted(const char *section, const char *name)
{
    struct setting_text key = { "" };

    words_add(&key, "%s%s%s", section, *section ? "." : "", name);
    return key;
}

/* The name counts for more than the section, since a right name is often in the wrong section. */
static const struct setting *nearest_setting(const char *section, const char *name)
{
    const struct setting *nearest = settings_table;
    int least = INT_MAX;

    for (const struct setting *s = settings_table; s < settings_table + settings_count; s++) {
        int by_name = min_int(words_distance(name, s->name),
                              words_distance(name, dotted(s->section, s->name).text));
        int distance = 3 * by_name + words_distance(section, s->section);

        if (distance < least) {
            least = distance;
            nearest = s;
        }
    }
    return nearest;
}

const struct setting *setting_find(const char *section, const char *name, struct error *err)
{
    for (const struct setting *s = settings_table; s < settings_table + settings_count; s++)
        if (strcasecmp(s->section, section) == 0 && strcasecmp(s->name, name) == 0)
            return s;

    const struct setting *nearest = nearest_setting(section, name);
    error_set(err, "%s %s; the nearest setting is %s.%s (%s under [%s])",
              words_quote(words_mask_digits(dotted(section, name).text).text).text,
              *section ? "is not a setting" : "is in no section", nearest->section, nearest->name,
              nearest->name, nearest->section);
    return NULL;
}

const struct setting *setting_find_dotted(const char *key, struct error *err)
{
    char copy[SETTING_TEXT_SIZE];
    char *name = copy;

    copy_text(copy, sizeof(copy), key);
    const char *section = strchr(copy, '.') ? strsep(&name, ".") : "";

    return setting_find(words_trim(section).text, words_trim(name).text, err);
}

struct setting_key setting_key(const struct setting *setting)
{
    struct setting_key key;

    snprintf(key.text, sizeof(key.text), "%s.%s", setting->section, setting->name);
    return key;
}

bool setting_apply(const struct setting *setting, struct settings *settings, const char *value,
                   struct setting_source source, struct error *err)
{
    if (!setting_parse(setting, settings, value, err))
        return false;
    settings->sources[setting - settings_table] = source;
    return true;
}

bool settings_assign(struct settings *settings, const char *assignment, struct error *err)
{
    const char *equals = strchr(assignment, '=');
    char key[SETTING_TEXT_SIZE];

    if (!equals)
        return error_set(err, "%s is not of the form section.key=value",
                         words_quote(words_mask_digits(assignment).text).text);
    snprintf(key, sizeof(key), "%.*s", (int)(equals - assignment), assignment);

    const struct setting *setting = setting_find_dotted(key, err);

    return setting && setting_apply(setting, settings, equals + 1,
                                    (struct setting_source){ .kind = SOURCE_COMMAND_LINE }, err);
}

void settings_print(const struct settings *settings, FILE *out)
{
    for (const struct setting *s = settings_table; s < settings_table + settings_count; s++)
        fprintf(out, "%s = %s\n", setting_key(s).text, setting_show(s, settings).text);
}

int game_choice_place(const struct game_choice *choice, int game)
{
    for (int i = 0; i < choice->count; i++)
        if (choice->indices[i] == game)
            return i;
    return -1;
}
