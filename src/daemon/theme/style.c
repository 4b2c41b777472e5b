/* theme.conf: the title, the pace of the slides, and the colours. */
#include <ini.h>
#include <stdlib.h>
#include <string.h>

#include "daemon/theme/parts.h"
#include "daemon/theme/text_file.h"
#include "daemon/words.h"
#include "render/renderer.h"
#include "settings/words.h"

enum { MAX_FILE_BYTES = 16384, MIN_SLIDE_SECONDS = 3, MAX_SLIDE_SECONDS = 20 };

static const struct named_color {
    const char *name;
    color ours;
} colors[] = {
    { "ink", COLOR_INK },       { "night", COLOR_NIGHT },
    { "cream", COLOR_CREAM },   { "cream_shade", COLOR_CREAM_SHADE },
    { "gold", COLOR_GOLD },     { "gold_shade", COLOR_GOLD_SHADE },
    { "red", COLOR_RED },       { "red_shade", COLOR_RED_SHADE },
    { "green", COLOR_GREEN },   { "green_shade", COLOR_GREEN_SHADE },
    { "teal", COLOR_TEAL },     { "teal_shade", COLOR_TEAL_SHADE },
    { "wood", COLOR_WOOD },     { "wood_shade", COLOR_WOOD_SHADE },
    { "purple", COLOR_PURPLE }, { "purple_shade", COLOR_PURPLE_SHADE },
    { "pink", COLOR_PINK },     { "grey", COLOR_GREY },
    { "blue", COLOR_BLUE },     { "orange", COLOR_ORANGE },
    { "row", COLOR_ROW },
};

/* Text, and what it is written on. COLOR_NONE is the letters' outline, which is always ours. */
static const color pairings[][2] = {
    { COLOR_INK, COLOR_CREAM },  { COLOR_INK, COLOR_GOLD },        { COLOR_INK, COLOR_ROW },
    { COLOR_INK, COLOR_GREY },   { COLOR_INK, COLOR_WOOD },        { COLOR_NIGHT, COLOR_ROW },
    { COLOR_CREAM, COLOR_NONE }, { COLOR_RED_SHADE, COLOR_CREAM }, { COLOR_GOLD, COLOR_NONE },
};

struct style_file {
    struct loaded_theme *theme;
    struct renderer *renderer;
    const char *path;
    char *rest; /* the text that inih has yet to see */
    int line;
};

static const char *color_name(color ours)
{
    for (size_t i = 0; i < ARRAY_LEN(colors); i++)
        if (colors[i].ours == ours)
            return colors[i].name;
    return "the dark outline of letters";
}

static bool set_color(struct palette *palette, const char *name, const char *value,
                      struct error *err)
{
    const char *names[ARRAY_LEN(colors) + 1] = { 0 };
    const char *digits = value + (*value == '#');
    int index;

    for (size_t i = 0; i < ARRAY_LEN(colors); i++)
        names[i] = colors[i].name;
    if (!word_choice(name, "colour", names, &index, err))
        return false;
    if (strlen(digits) != 6 || strspn(digits, "0123456789abcdefABCDEF") != 6)
        return error_set(err, "%s is not a colour; use six hex digits, such as #1E8582",
                         words_quote(value).text);
    palette_swap(palette, colors[index].ours, (color)strtoul(digits, NULL, 16));
    return true;
}

static bool set_title(const struct style_file *file, const char *value, struct error *err)
{
    struct theme *shown = &file->theme->shown;

    if (strlen(value) >= sizeof(shown->title))
        return error_set(err, "the title is longer than %zu bytes", sizeof(shown->title) - 1);
    if (!renderer_can_draw(file->renderer, value))
        return error_set(err, "no installed font has all of the title's characters");
    copy_text(shown->title, sizeof(shown->title), value);
    return true;
}

static bool set_entry(const struct style_file *file, const char *section, const char *name,
                      const char *value, struct error *err)
{
    static const char *const sections[] = { "attract", "colours", "colors", NULL };
    static const char *const keys[] = { "title", "slide_seconds", NULL };
    struct theme *shown = &file->theme->shown;
    int index;

    if (!word_choice(words_trim(section).text, "section", sections, &index, err))
        return false;
    if (index > 0)
        return set_color(&shown->palette, name, value, err);
    if (!word_choice(name, "key", keys, &index, err))
        return false;
    return index == 0 ? set_title(file, value, err)
                      : word_integer(value, name, MIN_SLIDE_SECONDS, MAX_SLIDE_SECONDS,
                                     &shown->slide_seconds, err);
}

/* Colours and titles hold # and ; so a comment's needs a space on each side. */
static struct setting_text without_comment(const char *value)
{
    struct setting_text bare = words_trim(value);

    for (char *c = bare.text; *c; c++)
        if (strchr(" \t", c[0]) && c[1] && strchr("#;", c[1]) && strchr(" \t", c[2]))
            c[1] = '\0';
    return words_unquote(bare.text);
}

static int on_entry(void *context, const char *section, const char *name, const char *value)
{
    struct style_file *file = context;
    struct error err;

    if (!set_entry(file, section, name, without_comment(value).text, &err))
        faults_add(&file->theme->faults, "%s:%d: %s", file->path, file->line, err.message);
    return true;
}

/* Hands inih its lines, since it does not tell a handler which one it is on. */
static char *next_line(char *buffer, int size, void *context)
{
    struct style_file *file = context;
    const char *line = strsep(&file->rest, "\n");

    if (!line)
        return NULL;
    file->line++;
    copy_text(buffer, size, line);
    words_plain_spaces(buffer);
    return buffer;
}

static void check_contrast(struct loaded_theme *theme, const char *path)
{
    struct palette *palette = &theme->shown.palette;

    for (size_t i = 0; i < ARRAY_LEN(pairings); i++) {
        color text = pairings[i][0], ground = pairings[i][1];
        float contrast = color_contrast(palette_color(palette, text),
                                        ground ? palette_color(palette, ground) : COLOR_INK);

        if (contrast >= READABLE_CONTRAST)
            continue;
        faults_add(&theme->faults,
                   "%s: %s on %s has a contrast of %.1f, and text needs %.1f; our colours are used",
                   path, color_name(text), color_name(ground), floorf(contrast * 10) / 10,
                   READABLE_CONTRAST);
        *palette = (struct palette){ 0 };
    }
}

void theme_read_style(struct loaded_theme *theme, const struct theme_sources *sources,
                      const char *path)
{
    struct error err;
    char *text = read_text_file(path, MAX_FILE_BYTES, &err);
    struct style_file file = { theme, sources->renderer, path, .rest = text };

    if (!text) {
        faults_add_unused(&theme->faults, &err);
        return;
    }
    ini_allow_multiline = false;
    ini_inline_comment_prefixes = "";
    ini_max_line = MAX_FILE_BYTES + 3;

    int bad_line = ini_parse_stream(next_line, &file, on_entry, &file);

    if (bad_line)
        faults_add(&theme->faults, "%s:%d: not understood; use [section], key = value or # comment",
                   path, bad_line);
    check_contrast(theme, path);
    free(text);
}
