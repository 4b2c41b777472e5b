/* Walks the theme's folder, so that a misspelt or broken file is named at once. */
#include <errno.h>
#include <fnmatch.h>
#include <fts.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "daemon/theme/levels.h"
#include "daemon/theme/parts.h"

enum { MAX_ENTRIES = 2000 };

#define LAYOUT "a theme holds theme.conf, pictures/, sounds/, languages/ and levels/"

struct theme_file {
    struct loaded_theme *theme;
    const struct theme_sources *sources;
    const char *path;
    struct path name; /* within its top folder, and without its extension */
};

/* Each of these leaves `err` naming the file. */
typedef bool take_file(const struct theme_file *file, struct error *err);

static bool take_style(const struct theme_file *file, struct error *err)
{
    (void)err;
    theme_read_style(file->theme, file->sources, file->path);
    return true;
}

static bool take_language(const struct theme_file *file, struct error *err)
{
    (void)err;
    theme_check_language(file->theme, file->sources, basename(file->path));
    return true;
}

static bool list_picture(const struct theme_file *file, const char *slide_name)
{
    struct theme_picture **end = &file->theme->unchecked;

    while (*end)
        end = &(*end)->next;
    *end = allocate(1, sizeof(**end));
    (*end)->slide_name = slide_name ? allocate_text(slide_name) : NULL;
    (*end)->path = allocate_text(file->path);
    return true;
}

static bool take_slide(const struct theme_file *file, struct error *err)
{
    int count = 0;

    for (const struct theme_picture *p = file->theme->unchecked; p; p = p->next)
        count += p->slide_name != NULL;
    if (count == MAX_SLIDES)
        return error_set(err, "%s: there are more than %d slides", file->path, MAX_SLIDES);
    return list_picture(file, file->name.text);
}

static bool is_ours(const struct theme_file *file, const char *folder, const char *extension,
                    struct error *err)
{
    struct path ours = path_of("%s/%s", file->sources->assets_dir, folder);

    return access(path_of("%s/%s%s", ours.text, file->name.text, extension).text, F_OK) == 0 ||
           error_set(err, "%s: nothing is called %s; the names are those in %s", file->path,
                     file->name.text, ours.text);
}

static bool take_picture(const struct theme_file *file, struct error *err)
{
    return is_ours(file, "pictures/1080", ".png", err) && list_picture(file, NULL);
}

static bool take_sound(const struct theme_file *file, struct error *err)
{
    struct sound_files *sounds = &file->theme->sounds;

    if (!is_ours(file, "sounds", ".wav", err) ||
        !library_check(file->path, strchr(file->name.text, '/') != NULL, err))
        return false;
    for (int i = 0; i < sounds->count; i++)
        if (strcmp(sounds->files[i].name, file->name.text) == 0)
            return error_set(err, "%s: another file has the same name", file->path);
    if (sounds->count == MAX_SOUND_FILES)
        return error_set(err, "%s: there are more than %d sounds", file->path, MAX_SOUND_FILES);
    sounds->files[sounds->count++] =
        (struct sound_file){ allocate_text(file->name.text), allocate_text(file->path) };
    return true;
}

static bool take_level(const struct theme_file *file, struct error *err)
{
    for (int game = 0; game < GAME_COUNT; game++)
        for (int i = 0; i < games[game]->level_count; i++)
            if (strcmp(file->name.text, path_of("%s/%d", game_ids[game], i + 1).text) == 0)
                return levels_replace(games[game], file->path, file->theme->levels[game], i, err);
    return error_set(err, "%s: no level is called %s; the names are those in %s/levels", file->path,
                     file->name.text, file->sources->assets_dir);
}

/* The first that matches holds. With no `take`, the file is refused for the reason given. */
static const struct kind {
    const char *pattern;
    int flags;
    take_file *take;
    const char *refusal;
} kinds[] = {
    { "theme.conf", FNM_CASEFOLD, .take = take_style },
    { "pictures/slides/*.@(png|PNG)", .take = take_slide },
    { "pictures/*.@(png|PNG)", .take = take_picture },
    { "pictures/*", .refusal = "a picture is a PNG file whose name ends in .png or .PNG" },
    { "sounds/*.@(wav|flac|ogg)", FNM_CASEFOLD, .take = take_sound },
    { "sounds/*", .refusal = "a sound is a .wav, .flac or .ogg file" },
    { "languages/*.po", FNM_PATHNAME, .take = take_language },
    { "languages/*", .refusal = "a language is a file such as languages/nl.po" },
    { "levels/*.txt", FNM_CASEFOLD, .take = take_level },
    { "levels/*", .refusal = "a level is a file such as levels/kitchen/1.txt" },
    { "*", .refusal = LAYOUT },
};

static bool matches(const char *pattern, const char *name, int flags)
{
    return fnmatch(pattern, name, FNM_EXTMATCH | flags) == 0;
}

/* Notes, and what editors and file managers leave behind. */
static bool is_clutter(const char *name)
{
    return matches("@([._]*|*~|*.mo|*.bak|readme*|licen[cs]e*|thumbs.db|desktop.ini)", name,
                   FNM_CASEFOLD);
}

static bool take_entry(struct theme_file *file, const FTSENT *entry, const char *relative,
                       struct error *err)
{
    const struct kind *kind = kinds;
    const char *slash = strchr(relative, '/');
    const char *name = slash ? slash + 1 : relative;

    if (entry->fts_info == FTS_D)
        return slash || matches("@(pictures|sounds|languages|levels)", name, 0) ||
               error_set(err, "%s: " LAYOUT, file->path);
    if (entry->fts_info != FTS_F)
        return error_set(err, "%s: %s", file->path,
                         entry->fts_errno ? strerror(entry->fts_errno) : "it is not a plain file");
    while (!matches(kind->pattern, relative, kind->flags))
        kind++;
    if (!kind->take)
        return error_set(err, "%s: %s", file->path, kind->refusal);
    file->name = path_of("%.*s", (int)(strrchr(name, '.') - name), name);
    return kind->take(file, err);
}

/* Slide 2 comes before slide 10, and theme.conf before the languages that translate its title. */
static int by_name(const FTSENT **a, const FTSENT **b)
{
    int folder_last = ((*a)->fts_info == FTS_D) - ((*b)->fts_info == FTS_D);

    return folder_last ? folder_last : strverscmp((*a)->fts_name, (*b)->fts_name);
}

void theme_read_folder(struct loaded_theme *theme, const struct theme_sources *sources)
{
    char *roots[] = { theme->folder.text, NULL };
    FTS *walk = fts_open(roots, FTS_LOGICAL, by_name);
    int count = 0;

    if (!walk) {
        faults_add(&theme->faults, "%s: %s", theme->folder.text, strerror(errno));
        return;
    }
    for (FTSENT *entry; (entry = fts_read(walk)) && count++ < MAX_ENTRIES;) {
        struct theme_file file = { theme, sources, .path = entry->fts_path };
        struct error err;

        if (entry->fts_level == 0 || entry->fts_info == FTS_DP)
            continue;
        if (is_clutter(entry->fts_name)) {
            fts_set(walk, entry, FTS_SKIP);
        } else if (!take_entry(&file, entry, file.path + strlen(roots[0]) + 1, &err)) {
            faults_add_unused(&theme->faults, &err);
            fts_set(walk, entry, FTS_SKIP);
        }
    }
    if (count > MAX_ENTRIES)
        faults_add(&theme->faults, "%s: a theme holds at most %d files", roots[0], MAX_ENTRIES);
    fts_close(walk);
}
