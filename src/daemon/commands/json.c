#include "daemon/commands/json.h"

#include "base/util.h"

json_t *json_text(const char *text)
{
    json_t *string = json_string(text);

    if (string)
        return string;
    char ascii[sizeof(struct error)];

    copy_text(ascii, sizeof(ascii), text);
    for (char *c = ascii; *c; c++)
        if ((unsigned char)*c > 127)
            *c = '?';
    return json_string(ascii);
}

char *line_of_json(const json_t *value)
{
    const size_t flags = JSON_COMPACT | JSON_REAL_PRECISION(9);
    size_t length = json_dumpb(value, NULL, 0, flags);
    char *text = allocate(length + 2, 1);

    json_dumpb(value, text, length, flags);
    text[length] = '\n';
    return text;
}

char *line_of_failure(const struct error *err)
{
    json_t *failure = json_pack("{sb so}", "ok", false, "error", json_text(err->message));
    char *text = line_of_json(failure);

    json_decref(failure);
    return text;
}
