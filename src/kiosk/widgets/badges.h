/* The animals that a visitor may sign a score with. */
#pragma once

enum { BADGE_COUNT = 8 };

/* The names are stored, so they never change. */
extern const struct badge {
    const char *name, *picture;
} badges[BADGE_COUNT];

/* The picture for a score's name, or NULL if that is no badge. */
const char *badge_picture(const char *name);
