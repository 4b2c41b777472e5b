#include "settings/keys.h"

#include <ctype.h>
#include <libevdev/libevdev.h>
#include <limits.h>
#include <string.h>

#include "base/util.h"
#include "settings/words.h"

const char *key_name(int code)
{
    return code > KEY_RESERVED && code < KEY_MAX ? libevdev_event_code_get_name(EV_KEY, code)
                                                 : NULL;
}

static struct setting_text full_name(const char *word)
{
    bool has_prefix = strncasecmp(word, "KEY_", 4) == 0 || strncasecmp(word, "BTN_", 4) == 0;
    struct setting_text name = { "" };

    words_add(&name, "%s%s", has_prefix ? "" : "KEY_", word);
    for (char *c = name.text; *c; c++)
        *c = (char)toupper((unsigned char)*c);
    return name;
}

static const char *nearest_key(const char *word)
{
    const char *nearest = NULL;
    int least = INT_MAX;

    for (int code = 0; code < KEY_MAX; code++) {
        const char *name = key_name(code);

        if (!name)
            continue;
        int distance = min_int(words_distance(word, name), words_distance(word, name + 4));
        if (distance < least) {
            least = distance;
            nearest = name;
        }
    }
    return nearest;
}

static bool holds(const struct key_list *keys, int code)
{
    for (int i = 0; i < keys->count; i++)
        if (keys->codes[i] == code)
            return true;
    return false;
}

static bool read_list(const char *list, struct key_list *keys, struct error *err)
{
    for (struct setting_text word; words_next(&list, &word);) {
        int code = libevdev_event_code_from_name(EV_KEY, full_name(word.text).text);

        if (!key_name(code))
            return error_set(err, "%s is not an evdev key name; did you mean %s?",
                             words_quote(word.text).text, nearest_key(word.text));
        if (holds(keys, code))
            continue;
        if (keys->count == MAX_KEYS_PER_CONTROL)
            return error_set(err, "more than %d keys", MAX_KEYS_PER_CONTROL);
        keys->codes[keys->count++] = code;
    }
    return keys->count > 0 || error_set(err, "no key is named; for no keys, write none");
}

static bool claimed_later(const struct key_claims *claims, enum control control, int code)
{
    for (enum control other = 0; other < CONTROL_COUNT; other++)
        if (claims->order[other] > claims->order[control] &&
            holds(&claims->wanted.keys[other], code))
            return true;
    return false;
}

static struct keymap settle_claims(const struct key_claims *claims)
{
    struct keymap map = { 0 };

    for (enum control control = 0; control < CONTROL_COUNT; control++) {
        const struct key_list *wanted = &claims->wanted.keys[control];
        struct key_list *kept = &map.keys[control];

        for (int i = 0; i < wanted->count; i++)
            if (!claimed_later(claims, control, wanted->codes[i]))
                kept->codes[kept->count++] = wanted->codes[i];
    }
    return map;
}

bool keys_parse(const struct setting *setting, struct settings *settings, const char *list,
                struct error *err)
{
    struct key_claims *claims = &settings->key_claims;
    struct key_list keys = { 0 };

    if (strcasecmp(list, "none") != 0 && !read_list(list, &keys, err))
        return false;
    claims->wanted.keys[setting->control] = keys;
    claims->order[setting->control] = ++claims->count;
    settings->keys = settle_claims(claims);
    return true;
}

void keys_format(const struct setting *setting, const struct settings *settings,
                 struct setting_text *out)
{
    const struct key_list *keys = &settings->keys.keys[setting->control];

    for (int i = 0; i < keys->count; i++)
        words_add_item(out, key_name(keys->codes[i]));
    if (keys->count == 0)
        words_add(out, "none");
}

const char *keys_shared(const struct settings *settings, enum control a, enum control b)
{
    const struct key_list *wanted = settings->key_claims.wanted.keys;

    for (int i = 0; i < wanted[a].count; i++)
        if (holds(&wanted[b], wanted[a].codes[i]))
            return key_name(wanted[a].codes[i]);
    return NULL;
}
