/* What the tests of every game do to a match, and what they ask of it. */
#pragma once

#include "support/match.h"

/* The usual field, and the three extremes. */
extern const struct vec FIELDS[4];

static inline struct game_input pointing_at(struct vec place)
{
    return (struct game_input){ .pointing = true, .pointer = place };
}

void match_repeat(struct match *match, struct game_input input, int ticks);
void match_wait(struct match *match, int ticks);

/* The first thing of a kind; its own kind is NULL if there is none. */
struct thing match_find(const struct match *match, const char *kind);
int match_count(const struct match *match, const char *kind);

/* Whether the last tick played the sound. */
bool match_heard(const struct match *match, const char *sound);

/* The present frame, until the next call. */
const struct draw_list *match_draw(const struct match *match);
/* Whether it holds a picture of that name, or those words. */
bool match_shows(const struct match *match, const char *name);
