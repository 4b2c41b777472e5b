#include "settings/languages.h"

#include <ctype.h>
#include <string.h>

#include "settings/words.h"

bool language_code_parse(const char *text, char code[LANGUAGE_CODE_SIZE])
{
    size_t region = strcspn(text, "_-");

    if (!words_match("^[a-z]{2,3}([_-][a-z0-9]{2,4})?([.].*)?$", text))
        return false;
    memset(code, 0, LANGUAGE_CODE_SIZE);
    for (size_t i = 0; i < strcspn(text, "."); i++)
        code[i] = (char)(i < region ? tolower(text[i]) : i > region ? toupper(text[i]) : '_');
    return true;
}

bool language_is_chosen(const struct language_choice *choice, const char *code)
{
    for (int i = 0; i < choice->count; i++)
        if (strcmp(choice->codes[i], code) == 0)
            return true;
    return false;
}

bool languages_parse(const struct setting *setting, struct settings *settings, const char *value,
                     struct error *err)
{
    struct language_choice choice = { 0 };
    const char *list = value;

    for (struct setting_text word; words_next(&list, &word);) {
        char code[LANGUAGE_CODE_SIZE];

        if (!language_code_parse(word.text, code))
            return setting_refuse(setting, word.text, err);
        if (language_is_chosen(&choice, code))
            continue;
        if (choice.count == MAX_LANGUAGES)
            return error_set(err, "more than %d languages", MAX_LANGUAGES);
        memcpy(choice.codes[choice.count++], code, sizeof(code));
    }
    if (choice.count == 0)
        return setting_refuse(setting, value, err);
    *(struct language_choice *)setting_field(setting, settings) = choice;
    return true;
}

void languages_format(const struct setting *setting, const struct settings *settings,
                      struct setting_text *out)
{
    const struct language_choice *choice = setting_value(setting, settings);

    for (int i = 0; i < choice->count; i++)
        words_add_item(out, choice->codes[i]);
}
