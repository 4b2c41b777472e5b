#include "daemon/levels.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_LEVEL_BYTES = 16384 };

static bool read_level(const struct game *game, const char *path, void *level, struct error *err)
{
    char text[MAX_LEVEL_BYTES + 1];
    FILE *file = fopen(path, "re");

    if (!file)
        return error_set(err, "%s", strerror(errno));
    size_t size = fread(text, 1, sizeof(text), file);
    int cause = ferror(file) ? errno : 0;

    fclose(file);
    if (cause)
        return error_set(err, "%s", strerror(cause));
    if (size > MAX_LEVEL_BYTES)
        return error_set(err, "a level is at most %d bytes", MAX_LEVEL_BYTES);
    if (memchr(text, '\0', size))
        return error_set(err, "not plain text; save it as UTF-8");
    text[size] = '\0';
    return game->parse_level(text, level, err);
}

bool levels_load(const struct game *game, const char *assets_dir, void **levels, struct error *err)
{
    char *parsed = game->level_count ? allocate(game->level_count, game->level_size) : NULL;

    for (int i = 0; i < game->level_count; i++) {
        char path[PATH_MAX];

        snprintf(path, sizeof(path), "%s/levels/%s/%d.txt", assets_dir, game->id, i + 1);
        if (!read_level(game, path, parsed + i * game->level_size, err)) {
            free(parsed);
            return error_prefix(err, "%s", path);
        }
    }
    *levels = parsed;
    return true;
}
