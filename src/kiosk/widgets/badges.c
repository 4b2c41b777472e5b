#include "kiosk/widgets/badges.h"

#include <string.h>

const struct badge badges[] = {
    { ":mouse", "badges/mouse" }, { ":cat", "badges/cat" },     { ":rabbit", "badges/rabbit" },
    { ":fox", "badges/fox" },     { ":frog", "badges/frog" },   { ":pig", "badges/pig" },
    { ":owl", "badges/owl" },     { ":panda", "badges/panda" },
};

const char *badge_picture(const char *name)
{
    for (int i = 0; i < BADGE_COUNT; i++)
        if (strcmp(name, badges[i].name) == 0)
            return badges[i].picture;
    return NULL;
}
