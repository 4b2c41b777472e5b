#include "base/control.h"

enum control keymap_lookup(const struct keymap *map, int code)
{
    for (enum control control = CONTROL_NONE + 1; control < CONTROL_COUNT; control++)
        for (int i = 0; i < map->keys[control].count; i++)
            if (map->keys[control].codes[i] == code)
                return control;
    return CONTROL_NONE;
}
