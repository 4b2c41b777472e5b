/* Each type of value: how it is read, printed and described. */
#include <ctype.h>
#include <regex.h>
#include <stdlib.h>
#include <string.h>

#include "base/util.h"
#include "settings/keys.h"
#include "settings/table.h"
#include "settings/words.h"

static void *field(const struct setting *setting, struct settings *settings)
{
    return (char *)settings + setting->offset;
}

static const void *const_field(const struct setting *setting, const struct settings *settings)
{
    return (const char *)settings + setting->offset;
}

static bool refuse(const struct setting *setting, const char *value, struct error *err)
{
    return error_set(err, "%s is not accepted; use %s",
                     *value ? words_quote(value).text : "a blank", setting_accepts(setting).text);
}

static bool parse_switch(const struct setting *setting, struct settings *settings,
                         const char *value, struct error *err)
{
    static const char *const on[] = { "yes", "on", "true", "1", NULL };
    static const char *const off[] = { "no", "off", "false", "0", NULL };
    bool is_on = words_find(on, value) >= 0;

    if (!is_on && words_find(off, value) < 0)
        return refuse(setting, value, err);
    *(bool *)field(setting, settings) = is_on;
    return true;
}

static void format_switch(const struct setting *setting, const struct settings *settings,
                          struct setting_text *out)
{
    words_add(out, "%s", *(const bool *)const_field(setting, settings) ? "yes" : "no");
}

static bool parse_number(const struct setting *setting, struct settings *settings,
                         const char *value, struct error *err)
{
    char *end;
    long number = strtol(value, &end, 10);

    if (*end || number < setting->min || number > setting->max)
        return refuse(setting, value, err);
    *(int *)field(setting, settings) = (int)number;
    return true;
}

static void format_number(const struct setting *setting, const struct settings *settings,
                          struct setting_text *out)
{
    words_add(out, "%d", *(const int *)const_field(setting, settings));
}

static int choice_value(const struct setting *setting, int index)
{
    return setting->choice_values ? setting->choice_values[index] : index;
}

static bool parse_choice(const struct setting *setting, struct settings *settings,
                         const char *value, struct error *err)
{
    int index = words_find(setting->choices, value);

    if (index < 0)
        return refuse(setting, value, err);
    *(int *)field(setting, settings) = choice_value(setting, index);
    return true;
}

static void format_choice(const struct setting *setting, const struct settings *settings,
                          struct setting_text *out)
{
    for (int i = 0; setting->choices[i]; i++)
        if (choice_value(setting, i) == *(const int *)const_field(setting, settings))
            words_add(out, "%s", setting->choices[i]);
}

static bool matches(const char *pattern, const char *text)
{
    regex_t regex;

    if (regcomp(&regex, pattern, REG_EXTENDED | REG_ICASE | REG_NOSUB) != 0)
        return false;
    bool found = regexec(&regex, text, 0, NULL, 0) == 0;
    regfree(&regex);
    return found;
}

static bool parse_name(const struct setting *setting, struct settings *settings, const char *value,
                       struct error *err)
{
    if (strlen(value) >= SETTING_TEXT_SIZE)
        return error_set(err, "the name is longer than %d characters", SETTING_TEXT_SIZE - 1);
    /* A quote or # that is left here was meant to close the value or to begin a comment. */
    if (!matches("^[][[:alnum:] /:=,._@+()-]+$", value))
        return refuse(setting, value, err);
    copy_text(field(setting, settings), SETTING_TEXT_SIZE, strcasecmp(value, "auto") ? value : "");
    return true;
}

static void format_name(const struct setting *setting, const struct settings *settings,
                        struct setting_text *out)
{
    const char *name = const_field(setting, settings);

    words_add(out, "%s", *name ? name : "auto");
}

static bool parse_mode(const struct setting *setting, struct settings *settings, const char *value,
                       struct error *err)
{
    struct setting_text mode = { "" };

    if (!matches("^(auto|[1-9][0-9]{1,4} *x *[1-9][0-9]{1,4}"
                 "( *@ *[1-9][0-9]{0,2}([.][0-9]+)?)?)$",
                 value))
        return refuse(setting, value, err);
    for (; *value; value++)
        if (*value != ' ')
            words_add(&mode, "%c", tolower((unsigned char)*value));
    return parse_name(setting, settings, mode.text, err);
}

static struct game_choice all_games(const struct settings *settings)
{
    struct game_choice games = { 0 };

    for (; games.count < MAX_GAMES && settings->game_ids[games.count]; games.count++)
        games.indices[games.count] = games.count;
    return games;
}

static void choose_game(struct game_choice *games, int index)
{
    for (int i = 0; i < games->count; i++)
        if (games->indices[i] == index)
            return;
    if (games->count < MAX_GAMES)
        games->indices[games->count++] = index;
}

static bool parse_games(const struct setting *setting, struct settings *settings, const char *value,
                        struct error *err)
{
    struct game_choice games = { 0 };
    const char *list = value;

    if (strcasecmp(value, "all") == 0) {
        *(struct game_choice *)field(setting, settings) = all_games(settings);
        return true;
    }
    for (struct setting_text id; words_next(&list, &id);) {
        int index = words_find(settings->game_ids, id.text);

        if (index < 0)
            return error_set(err, "%s is not a game; use all, or a list of %s",
                             words_quote(id.text).text,
                             words_alternatives(settings->game_ids).text);
        choose_game(&games, index);
    }
    if (games.count == 0)
        return refuse(setting, value, err);
    *(struct game_choice *)field(setting, settings) = games;
    return true;
}

static void format_games(const struct setting *setting, const struct settings *settings,
                         struct setting_text *out)
{
    const struct game_choice *games = const_field(setting, settings);
    struct game_choice all = all_games(settings);

    if (memcmp(games, &all, sizeof(all)) == 0) {
        words_add(out, "all");
        return;
    }
    for (int i = 0; i < games->count; i++)
        words_add_item(out, settings->game_ids[games->indices[i]]);
}

static const struct {
    bool (*parse)(const struct setting *, struct settings *, const char *value, struct error *);
    void (*format)(const struct setting *, const struct settings *, struct setting_text *);
    const char *accepts; /* NULL where each setting has its own */
} types[] = {
    [SETTING_SWITCH] = { parse_switch, format_switch, "yes or no" },
    [SETTING_NUMBER] = { parse_number, format_number, NULL },
    [SETTING_CHOICE] = { parse_choice, format_choice, NULL },
    [SETTING_NAME] = { parse_name, format_name, "auto or a device's name" },
    [SETTING_MODE] = { parse_mode, format_name,
                       "auto, or a mode such as 1920x1080 or 1920x1080@50" },
    [SETTING_GAMES] = { parse_games, format_games, "all or a list of game ids" },
    [SETTING_KEYS] = { keys_parse, keys_format, "none or a list of evdev key names" },
};

static struct setting_text unquote(const char *value)
{
    struct setting_text bare = words_trim(value);
    char *close =
        *bare.text == '"' || *bare.text == '\'' ? strchr(bare.text + 1, *bare.text) : NULL;

    if (!close || close[1])
        return bare;
    *close = '\0';
    return words_trim(bare.text + 1);
}

bool setting_parse(const struct setting *setting, struct settings *settings, const char *value,
                   struct error *err)
{
    struct setting_text bare = unquote(value);

    if (strlen(value) >= SETTING_VALUE_SIZE)
        error_set(err, "the value is longer than %d characters", SETTING_VALUE_SIZE - 1);
    else if (!*bare.text)
        refuse(setting, "", err);
    else if (types[setting->type].parse(setting, settings, bare.text, err))
        return true;
    return error_prefix(err, "%s.%s", setting->section, setting->name);
}

struct setting_text setting_format(const struct setting *setting, const struct settings *settings)
{
    struct setting_text out = { "" };

    types[setting->type].format(setting, settings, &out);
    return out;
}

struct setting_text setting_accepts(const struct setting *setting)
{
    struct setting_text out = { "" };

    if (setting->type == SETTING_CHOICE)
        return words_alternatives(setting->choices);
    if (setting->type == SETTING_NUMBER)
        words_add(&out, "a whole number from %d to %d", setting->min, setting->max);
    else
        words_add(&out, "%s", types[setting->type].accepts);
    return out;
}
