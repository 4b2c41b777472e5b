#include "settings/words.h"

#include <ctype.h>
#include <regex.h>
#include <stdarg.h>
#include <string.h>

#include "base/util.h"

enum { LONGEST_WORD = 60 };

void words_add(struct setting_text *to, const char *format, ...)
{
    size_t used = strlen(to->text);
    va_list args;

    va_start(args, format);
    vsnprintf(to->text + used, sizeof(to->text) - used, format, args);
    va_end(args);
}

void words_add_item(struct setting_text *list, const char *item)
{
    words_add(list, "%s%s", *list->text ? ", " : "", item);
}

struct setting_text words_alternatives(const char *const *words)
{
    struct setting_text list = { "" };

    for (int i = 0; words[i]; i++)
        words_add(&list, "%s%s", i == 0 ? "" : words[i + 1] ? ", " : " or ", words[i]);
    return list;
}

struct setting_text words_quote(const char *text)
{
    struct setting_text quoted = { "\"" };

    for (; *text && strlen(quoted.text) <= LONGEST_WORD; text++) {
        unsigned char byte = *text;

        words_add(&quoted, byte >= ' ' && byte <= '~' ? "%c" : "\\x%02X", byte);
    }
    words_add(&quoted, "%s\"", *text ? "..." : "");
    return quoted;
}

struct setting_text words_mask_digits(const char *text)
{
    struct setting_text masked;

    copy_text(masked.text, sizeof(masked.text), text);
    for (char *c = masked.text; *c; c++) {
        size_t digits = strspn(c, "0123456789");

        if (digits >= MIN_PIN_DIGITS)
            memset(c, '*', digits);
    }
    return masked;
}

struct setting_text words_trim(const char *text)
{
    struct setting_text trimmed;

    while (isspace((unsigned char)*text))
        text++;
    copy_text(trimmed.text, sizeof(trimmed.text), text);
    for (size_t end = strlen(trimmed.text); end && isspace((unsigned char)trimmed.text[end - 1]);)
        trimmed.text[--end] = '\0';
    return trimmed;
}

struct setting_text words_unquote(const char *value)
{
    struct setting_text bare = words_trim(value);
    char *close =
        *bare.text == '"' || *bare.text == '\'' ? strchr(bare.text + 1, *bare.text) : NULL;

    if (!close || close[1])
        return bare;
    *close = '\0';
    return words_trim(bare.text + 1);
}

void words_plain_spaces(char *text)
{
    while ((text = strstr(text, "\u00a0"))) {
        memmove(text, text + 1, strlen(text));
        *text = ' ';
    }
}

bool words_match(const char *pattern, const char *text)
{
    regex_t regex;

    if (regcomp(&regex, pattern, REG_EXTENDED | REG_ICASE | REG_NOSUB) != 0)
        return false;
    bool found = regexec(&regex, text, 0, NULL, 0) == 0;
    regfree(&regex);
    return found;
}

bool words_next(const char **list, struct setting_text *item)
{
    static const char separators[] = ", \t\"'";
    const char *start = *list + strspn(*list, separators);
    size_t length = strcspn(start, separators);

    snprintf(item->text, sizeof(item->text), "%.*s", (int)length, start);
    *list = start + length;
    return length > 0;
}

int words_find(const char *const *words, const char *word)
{
    for (int i = 0; words[i]; i++)
        if (strcasecmp(words[i], word) == 0)
            return i;
    return -1;
}

static bool same_letter(char a, char b)
{
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

/* Levenshtein's distance, with two neighbours swapped counting as one slip. */
int words_distance(const char *a, const char *b)
{
    int rows = (int)strnlen(a, LONGEST_WORD), columns = (int)strnlen(b, LONGEST_WORD);
    int cost[LONGEST_WORD + 1][LONGEST_WORD + 1];

    for (int i = 0; i <= rows; i++) {
        for (int j = 0; j <= columns; j++) {
            int best = i + j;

            if (i > 0 && j > 0)
                best = min_int(min_int(cost[i - 1][j], cost[i][j - 1]) + 1,
                               cost[i - 1][j - 1] + !same_letter(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) &&
                same_letter(a[i - 2], b[j - 1]))
                best = min_int(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    }
    return cost[rows][columns];
}
