#include "daemon/theme/levels.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "daemon/theme/text_file.h"

enum { MAX_LEVEL_BYTES = 16384 };

static void *level_at(const struct game *game, void *levels, int index)
{
    return (char *)levels + index * game->level_size;
}

bool levels_replace(const struct game *game, const char *path, void *levels, int index,
                    struct error *err)
{
    char *text = read_text_file(path, MAX_LEVEL_BYTES, err);
    void *level = allocate(1, game->level_size);
    bool good = text && (game->parse_level(text, level, err) || error_prefix(err, "%s", path));

    if (good)
        memcpy(level_at(game, levels, index), level, game->level_size);
    free(level);
    free(text);
    return good;
}

bool levels_load(const struct game *game, const char *assets_dir, void **levels, struct error *err)
{
    void *parsed = allocate(game->level_count, game->level_size);
    bool all_good = true;
    int last_good = -1;
    int filled = 0;

    for (int i = 0; i < game->level_count; i++) {
        char path[PATH_MAX];

        snprintf(path, sizeof(path), "%s/levels/%s/%d.txt", assets_dir, game->id, i + 1);
        if (levels_replace(game, path, parsed, i, err))
            last_good = i;
        else
            all_good = false;
        for (; last_good >= 0 && filled <= i; filled++)
            memmove(level_at(game, parsed, filled), level_at(game, parsed, last_good),
                    game->level_size);
    }
    *levels = filled ? parsed : NULL;
    if (!filled)
        free(parsed);
    return all_good;
}
