/* Each type of value: how it is read, printed and described. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/util.h"
#include "settings/calendar.h"
#include "settings/keys.h"
#include "settings/languages.h"
#include "settings/table.h"
#include "settings/words.h"

/* As many as print within SETTING_VALUE_SIZE. */
enum { MAX_BANNED = 200 };

bool setting_refuse(const struct setting *setting, const char *value, struct error *err)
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
        return setting_refuse(setting, value, err);
    *(bool *)setting_field(setting, settings) = is_on;
    return true;
}

static void format_switch(const struct setting *setting, const struct settings *settings,
                          struct setting_text *out)
{
    words_add(out, "%s", *(const bool *)setting_value(setting, settings) ? "yes" : "no");
}

static bool parse_number(const struct setting *setting, struct settings *settings,
                         const char *value, struct error *err)
{
    char *end;
    long number = strtol(value, &end, 10);

    if (*end || number < setting->min || number > setting->max)
        return setting_refuse(setting, value, err);
    *(int *)setting_field(setting, settings) = (int)number;
    return true;
}

static void format_number(const struct setting *setting, const struct settings *settings,
                          struct setting_text *out)
{
    words_add(out, "%d", *(const int *)setting_value(setting, settings));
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
        return setting_refuse(setting, value, err);
    *(int *)setting_field(setting, settings) = choice_value(setting, index);
    return true;
}

static void format_choice(const struct setting *setting, const struct settings *settings,
                          struct setting_text *out)
{
    for (int i = 0; setting->choices[i]; i++)
        if (choice_value(setting, i) == *(const int *)setting_value(setting, settings))
            words_add(out, "%s", setting->choices[i]);
}

static bool parse_name(const struct setting *setting, struct settings *settings, const char *value,
                       struct error *err)
{
    if (strlen(value) >= SETTING_TEXT_SIZE)
        return error_set(err, "the name is longer than %d characters", SETTING_TEXT_SIZE - 1);
    /* A quote or # that is left here was meant to close the value or to begin a comment. */
    if (setting->type == SETTING_FOLDER ? *value == '"' || *value == '\''
                                        : !words_match("^[][[:alnum:] /:=,._@+()-]+$", value))
        return setting_refuse(setting, value, err);
    copy_text(setting_field(setting, settings), SETTING_TEXT_SIZE,
              strcasecmp(value, "auto") ? value : "");
    return true;
}

static void format_name(const struct setting *setting, const struct settings *settings,
                        struct setting_text *out)
{
    const char *name = setting_value(setting, settings);

    words_add(out, "%s", *name ? name : "auto");
}

static bool parse_mode(const struct setting *setting, struct settings *settings, const char *value,
                       struct error *err)
{
    struct setting_text mode = { "" };

    if (!words_match("^(auto|[1-9][0-9]{1,4} *x *[1-9][0-9]{1,4}"
                     "( *@ *[1-9][0-9]{0,2}([.][0-9]+)?)?)$",
                     value))
        return setting_refuse(setting, value, err);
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

static bool parse_games(const struct setting *setting, struct settings *settings, const char *value,
                        struct error *err)
{
    struct game_choice games = { 0 };
    const char *list = value;

    if (strcasecmp(value, "all") == 0) {
        *(struct game_choice *)setting_field(setting, settings) = all_games(settings);
        return true;
    }
    for (struct setting_text id; words_next(&list, &id);) {
        int index = words_find(settings->game_ids, id.text);

        if (index < 0)
            return error_set(err, "%s is not a game; use all, or a list of %s",
                             words_quote(id.text).text,
                             words_alternatives(settings->game_ids).text);
        if (game_choice_place(&games, index) < 0 && games.count < MAX_GAMES)
            games.indices[games.count++] = index;
    }
    if (games.count == 0)
        return setting_refuse(setting, value, err);
    *(struct game_choice *)setting_field(setting, settings) = games;
    return true;
}

static void format_games(const struct setting *setting, const struct settings *settings,
                         struct setting_text *out)
{
    const struct game_choice *games = setting_value(setting, settings);
    struct game_choice all = all_games(settings);

    if (memcmp(games, &all, sizeof(all)) == 0) {
        words_add(out, "all");
        return;
    }
    for (int i = 0; i < games->count; i++)
        words_add_item(out, settings->game_ids[games->indices[i]]);
}

static bool parse_initials(const struct setting *setting, struct settings *settings,
                           const char *value, struct error *err)
{
    struct name_list names = { 0 };
    const char *list = strcasecmp(value, "none") ? value : "";

    for (struct setting_text word; words_next(&list, &word); names.count++) {
        if (names.count == MAX_BANNED)
            return error_set(err, "more than %d names", MAX_BANNED);
        if (!words_match("^[a-z0-9]{1,3}$", word.text))
            return setting_refuse(setting, word.text, err);
        for (int i = 0; word.text[i]; i++)
            names.names[names.count][i] = (char)toupper((unsigned char)word.text[i]);
    }
    *(struct name_list *)setting_field(setting, settings) = names;
    return true;
}

static void format_initials(const struct setting *setting, const struct settings *settings,
                            struct setting_text *out)
{
    const struct name_list *names = setting_value(setting, settings);

    for (int i = 0; i < names->count; i++)
        words_add_item(out, names->names[i]);
    if (names->count == 0)
        words_add(out, "none");
}

static bool parse_pin(const struct setting *setting, struct settings *settings, const char *value,
                      struct error *err)
{
    size_t digits = strspn(value, "0123456789");

    if (strcasecmp(value, "none") == 0)
        value = "";
    else if (value[digits] || digits < MIN_PIN_DIGITS || digits > MAX_PIN_DIGITS)
        return error_set(err, "the value is not accepted; use %s", setting_accepts(setting).text);
    strncpy(setting_field(setting, settings), value, MAX_PIN_DIGITS);
    return true;
}

static void format_pin(const struct setting *setting, const struct settings *settings,
                       struct setting_text *out)
{
    const char *pin = setting_value(setting, settings);

    words_add(out, "%s", *pin ? pin : "none");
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
    [SETTING_FOLDER] = { parse_name, format_name, "auto or a folder's path" },
    [SETTING_LANGUAGES] = { languages_parse, languages_format,
                            "a list of language codes, such as en, de, pt_BR" },
    [SETTING_GAMES] = { parse_games, format_games, "all or a list of game ids" },
    [SETTING_KEYS] = { keys_parse, keys_format, "none or a list of evdev key names" },
    [SETTING_HOURS] = { day_hours_parse, day_hours_format,
                        "always, closed, or times such as 9:00-12:30, 19:00-02:00" },
    [SETTING_DATES] = { dates_parse, dates_format,
                        "none, or dates such as 12-25, 2027-08-01 to 2027-08-14" },
    [SETTING_INITIALS] = { parse_initials, format_initials,
                           "none or a list of names of up to three letters" },
    [SETTING_PIN] = { parse_pin, format_pin, "none or 4 to 12 digits" },
};

bool setting_parse(const struct setting *setting, struct settings *settings, const char *value,
                   struct error *err)
{
    struct setting_text bare = words_unquote(value);

    if (strlen(value) >= SETTING_VALUE_SIZE)
        error_set(err, "the value is longer than %d characters", SETTING_VALUE_SIZE - 1);
    else if (!*bare.text)
        setting_refuse(setting, "", err);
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

struct setting_text setting_show(const struct setting *setting, const struct settings *settings)
{
    if (setting->type == SETTING_PIN && *(const char *)setting_value(setting, settings))
        return (struct setting_text){ "(hidden)" };
    return setting_format(setting, settings);
}

struct setting_text setting_step(const struct setting *setting, const struct settings *settings,
                                 int direction)
{
    struct setting_text now = setting_format(setting, settings);
    struct setting_text next = { "" };

    if (setting->type == SETTING_NUMBER) {
        int number = *(const int *)setting_value(setting, settings) + direction * setting->step;

        words_add(&next, "%d", clamp_int(number, setting->min, setting->max));
    } else if (setting->type == SETTING_CHOICE) {
        int count = 1;

        while (setting->choices[count])
            count++;
        words_add(
            &next, "%s",
            setting->choices[(words_find(setting->choices, now.text) + direction + count) % count]);
    } else {
        words_add(&next, strcmp(now.text, "yes") == 0 ? "no" : "yes");
    }
    return next;
}

struct setting_text setting_accepts(const struct setting *setting)
{
    struct setting_text out = { "" };

    if (setting->type == SETTING_CHOICE)
        return words_alternatives(setting->choices);
    if (setting->type == SETTING_NUMBER)
        words_add(&out, "a whole number from %d to %d", setting->min, setting->max);
    else
        words_add(&out, "%s%s",
                  setting->type == SETTING_HOURS && strcmp(setting->initial, "daily") == 0
                      ? "daily, "
                      : "",
                  types[setting->type].accepts);
    return out;
}
