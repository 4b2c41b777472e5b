/* The operator's settings. Each is declared once, in table.c. */
#pragma once

#include <stdio.h>

#include "base/control.h"
#include "base/error.h"
#include "base/score.h"
#include "settings/hours.h"

enum { SETTING_TEXT_SIZE = 128, MAX_GAMES = 16, ROTATE_AUTO = -1 };
enum { MAX_SETTINGS = 80, MIN_PIN_DIGITS = 4, MAX_PIN_DIGITS = 12 };

enum { MAX_LANGUAGES = 12, LANGUAGE_CODE_SIZE = 12 };

enum reach { REACH_AUTO, REACH_BUTTON, REACH_ALWAYS, REACH_NEVER };
enum score_names { NAMES_INITIALS, NAMES_BADGE, NAMES_NONE };
enum rollover {
    ROLLOVER_NEVER,
    ROLLOVER_DAILY,
    ROLLOVER_WEEKLY,
    ROLLOVER_MONTHLY,
    ROLLOVER_YEARLY
};

/* Where a value came from. The later kind wins. */
struct setting_source {
    enum source_kind { SOURCE_DEFAULT, SOURCE_FILE, SOURCE_MENU, SOURCE_COMMAND_LINE } kind;
    char place[64]; /* of a file, such as "prices.conf:3" */
};

/* Indices into the list of game ids that was given to settings_init(), in the operator's order. */
struct game_choice {
    int count;
    int indices[MAX_GAMES];
};

/* The first is the default. */
struct language_choice {
    int count;
    char codes[MAX_LANGUAGES][LANGUAGE_CODE_SIZE];
};

/* Where a game stands in the order, or -1 when it is off. */
int game_choice_place(const struct game_choice *choice, int game);

/* The keys that each control was given. Where two share a key, the later claim holds. */
struct key_claims {
    struct keymap wanted;
    int order[CONTROL_COUNT];
    int count;
};

struct settings {
    const char *const *game_ids;
    struct setting_source sources[MAX_SETTINGS]; /* in the order of the table */

    struct {
        int difficulty; /* an enum difficulty */
        struct game_choice enabled;
    } game;
    struct {
        int idle_seconds; /* before "Still there?", or before a menu gives way to attract mode */
        struct language_choice language;
    } kiosk;
    struct {
        int reach;        /* an enum reach */
        int reach_height; /* percent of the screen's */
        bool slow_button;
        bool reduced_motion;
    } access;
    struct {
        char folder[SETTING_TEXT_SIZE];
    } theme;
    struct {
        bool free_play;
        int per_credit;
        int slot1_value, slot2_value;
        int max_credits;
    } coins;
    struct {
        int names;    /* an enum score_names */
        int rollover; /* an enum rollover */
        struct name_list banned;
    } scores;
    struct hours hours;
    struct {
        char pin[MAX_PIN_DIGITS + 1]; /* empty for none */
    } operator;
    struct display_settings {
        char device[SETTING_TEXT_SIZE];
        char connector[SETTING_TEXT_SIZE];
        char mode[SETTING_TEXT_SIZE];
        int rotate; /* degrees clockwise, or ROTATE_AUTO */
        int margin; /* percent at each edge */
    } display;
    struct {
        int mouse_speed; /* percent */
    } input;
    struct keymap keys;
    struct key_claims key_claims;
    struct {
        int volume;
        bool attract;
        char device[SETTING_TEXT_SIZE];
    } sound;
    struct {
        int follow;
    } sky;
    struct {
        bool hitboxes;
    } debug;
};

/* The defaults. `game_ids` ends with NULL and outlives the settings. */
void settings_init(struct settings *settings, const char *const *game_ids);

/* Applies "section.key=value" from --set. A refused value leaves the setting as it was. */
bool settings_assign(struct settings *settings, const char *assignment, struct error *err);

/*
 * Applies a file and then conf.d beside it, in name order. A file that is not
 * `required` may be absent. Logs every fault; `err` holds the first, and
 * the settings stay as they were.
 */
bool settings_load(struct settings *settings, const char *path, bool required, struct error *err);

/* One `section.key = value` a line, with secrets hidden. */
void settings_print(const struct settings *settings, FILE *out);
