/* Finds each language's files, and offers it only if every word of it can be drawn. */
#include <dirent.h>
#include <stdlib.h>
#include <string.h>

#include "daemon/theme/parts.h"
#include "render/renderer.h"
#include "settings/languages.h"
#include "settings/words.h"

enum { OURS, THEIRS };

/* The code that a file such as pt-BR.po is for. */
static bool code_of_file(const char *name, char code[LANGUAGE_CODE_SIZE])
{
    const char *dot = strchr(name, '.');

    return dot && strcmp(dot, ".po") == 0 && language_code_parse(name, code);
}

/* Empty if there is none. Adds the codes that it passes over to `others`. */
static struct path find_file(const char *root, const char *code, struct setting_text *others)
{
    struct path folder = path_of("%s/languages", root);
    struct path found = { "" };
    struct dirent **entries = NULL;
    int count = *root ? scandir(folder.text, &entries, NULL, alphasort) : 0;

    for (int i = 0; i < count; i++) {
        char its_code[LANGUAGE_CODE_SIZE];

        if (code_of_file(entries[i]->d_name, its_code)) {
            if (strcmp(its_code, code) == 0)
                found = path_of("%s/%s", folder.text, entries[i]->d_name);
            else if (!strstr(others->text, its_code))
                words_add_item(others, its_code);
        }
        free(entries[i]);
    }
    free(entries);
    return found;
}

static const char *first_undrawable(const struct catalogue *catalogue, struct renderer *renderer)
{
    const struct phrasebook *book = &catalogue->book;

    for (const struct phrase *p = book->phrases; p < book->phrases + book->count; p++)
        for (int i = 0; i < MAX_PLURAL_FORMS && p->forms[i]; i++)
            if (!renderer_can_draw(renderer, p->forms[i]))
                return p->source;
    return renderer_can_draw(renderer, catalogue->name) ? NULL : "X-Native-Name";
}

static struct catalogue *read_drawable(const char *path, const struct catalogue *beneath,
                                       struct renderer *renderer, struct error *err)
{
    struct catalogue *catalogue = catalogue_read(path, beneath, err);
    const char *undrawable = catalogue ? first_undrawable(catalogue, renderer) : NULL;

    if (!undrawable)
        return catalogue;
    error_set(err, "%s: no installed font can write its \"%s\"", path, undrawable);
    if (!beneath)
        error_append(err, ", so install %s",
                     *catalogue->font_package ? catalogue->font_package
                                              : "one for its script, such as fonts-noto-core");
    catalogue_free(catalogue);
    return NULL;
}

static bool has_phrase(const struct phrasebook *book, const char *source)
{
    for (int i = 0; i < book->count; i++)
        if (strcmp(book->phrases[i].source, source) == 0)
            return true;
    return false;
}

/* A misspelt msgid would otherwise do nothing, in silence. */
static void check_sources(struct loaded_theme *theme, const struct theme_sources *sources,
                          const struct phrasebook *book, const char *path)
{
    struct path template = path_of("%s/languages/en.po", sources->assets_dir);
    struct error err;
    struct catalogue *english = catalogue_read(template.text, NULL, &err);

    for (const struct phrase *p = book->phrases; english && p < book->phrases + book->count; p++)
        if (!has_phrase(&english->book, p->source) && strcmp(p->source, theme->shown.title) != 0)
            faults_add(&theme->faults, "%s: no phrase reads %s; they are listed in %s", path,
                       words_quote(p->source).text, template.text);
    catalogue_free(english);
}

/* Returns the uppermost of the two catalogues, or NULL after reporting why there is neither. */
static const struct catalogue *read_language(struct loaded_theme *theme,
                                             const struct theme_sources *sources, const char *code,
                                             struct catalogue *read[2])
{
    struct setting_text others = { "" };
    struct path paths[] = { [OURS] = find_file(sources->assets_dir, code, &others),
                            [THEIRS] = find_file(theme->folder.text, code, &others) };
    struct error err;

    if (!*paths[OURS].text && !*paths[THEIRS].text) {
        if (strchr(code, '_'))
            return read_language(theme, sources,
                                 path_of("%.*s", (int)strcspn(code, "_"), code).text, read);
        faults_add(&theme->faults, "kiosk.language: there is no %s.po; the languages are %s", code,
                   others.text);
    }
    for (int layer = OURS; layer <= THEIRS; layer++) {
        if (!*paths[layer].text)
            continue;
        read[layer] = read_drawable(paths[layer].text, read[OURS], sources->renderer, &err);
        if (!read[layer]) {
            faults_add(&theme->faults, "%s; %s", err.message,
                       read[OURS] ? "our words are used" : "the language is not offered");
            return read[OURS];
        }
    }
    if (!read[THEIRS])
        return read[OURS];
    check_sources(theme, sources, &read[THEIRS]->book, paths[THEIRS].text);
    return read[THEIRS];
}

void theme_offer_languages(struct loaded_theme *theme, const struct theme_sources *sources)
{
    const struct language_choice *wanted = &sources->settings->kiosk.language;

    for (int i = 0; i < wanted->count; i++) {
        const char *code = wanted->codes[i];
        const struct catalogue *top = read_language(theme, sources, code, theme->catalogues[i]);

        if (!top)
            continue;

        struct language *language = &theme->shown.languages[theme->shown.language_count++];

        copy_text(language->code, sizeof(language->code), code);
        copy_text(language->name, sizeof(language->name), *top->name ? top->name : code);
        language->phrases = &top->book;
    }
}

void theme_check_language(struct loaded_theme *theme, const struct theme_sources *sources,
                          const char *file_name)
{
    struct catalogue *read[2] = { 0 };
    char code[LANGUAGE_CODE_SIZE];

    if (!code_of_file(file_name, code)) {
        faults_add(&theme->faults, "%s/languages/%s: name it by a code, such as nl.po or pt_BR.po",
                   theme->folder.text, file_name);
    } else if (!language_is_chosen(&sources->settings->kiosk.language, code)) {
        read_language(theme, sources, code, read);
        catalogue_free(read[OURS]);
        catalogue_free(read[THEIRS]);
    }
}
