/*
 * A game is a const vtable over plain state: no I/O, clock, allocation or
 * globals, so the same setup and inputs always give the same game. The kiosk
 * supplies the hint, the countdown, the way out and everything after the end.
 */
#pragma once

#include "base/error.h"
#include "base/score.h"
#include "scene/draw.h"
#include "scene/sound.h"

struct bot;

struct game_setup {
    uint64_t seed;
    struct vec field;
    enum difficulty difficulty;
    int level;          /* to start at, from 1 */
    int best;           /* the score to beat; 0 for none */
    int follow;         /* the operator's sky.follow */
    const void *levels; /* `level_count` parsed levels, which outlive the game */
};

/* What the player does in one tick, whatever the controls. */
struct game_input {
    bool pointing;      /* a finger or mouse steers, and not the stick */
    struct vec pointer; /* inside the field; it stays put when a finger lifts */
    struct vec stick;   /* each axis from -1 to 1 */
    bool action;        /* the action key went down */
    bool tapped;        /* a finger landed or a mouse clicked, at `tap` */
    struct vec tap;
};

struct game_status {
    int score;
    int tie_break; /* between equal scores the lower wins */
    int lives;
    int level;
    float timer; /* the seconds that the game's clock shows, or else the time played */
    float rage;  /* from 0 to 1, in a game that `has_rage` */
    struct vec avatar;
    const char *ending; /* the words that announce the end; NULL until then */
};

/* Something that can be hit, as the rules see it. */
struct thing {
    const char *kind; /* the avatar is "player" */
    struct vec at;
    float radius;    /* of a circle, or */
    struct vec size; /* of a box */
    int value;
};

enum { MAX_THINGS = 384 };

struct thing_list {
    int count;
    struct thing things[MAX_THINGS];
};

static inline void things_add(struct thing_list *list, struct thing thing)
{
    if (list->count < MAX_THINGS)
        list->things[list->count++] = thing;
}

/* A picture in a hint, and the scale that makes it about 150 units across. */
struct hint_figure {
    const char *picture;
    float scale;
};

/* The kiosk animates this: a hand leads the avatar to what it wants, past what it fears. */
struct game_hint {
    const char *words;
    struct hint_figure avatar, wanted, feared;
    bool sideways; /* the avatar only moves left and right */
};

struct game {
    const char *id; /* also names its art sheet, which holds a "card" for the menu */
    const char *title;
    const char *card;
    color band; /* behind the title */
    const char *tune;
    const char *score_icon;
    bool score_is_seconds;
    bool has_rage;
    struct game_hint hint;

    /* Levels are read from assets/levels/ID/1.txt and so on. */
    int level_count;
    size_t level_size;
    bool (*parse_level)(const char *text, void *level, struct error *err);

    size_t state_size;
    void (*start)(void *state, const struct game_setup *setup);
    /* Once the game has ended, this only lets its last animations run out. */
    void (*tick)(void *state, const struct game_input *input, struct sound_list *sounds);
    void (*draw)(const void *state, struct draw_list *list);
    struct game_status (*status)(const void *state);
    void (*things)(const void *state, struct thing_list *list);
    /* Fills in what the bot does next, from what a player could see. */
    void (*bot)(const void *state, struct bot *bot, struct game_input *input);
};
