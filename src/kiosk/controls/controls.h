/*
 * Merges every finger, mouse, key and stick into one player: gestures for the
 * menus as they happen, and a game_input for each tick of play.
 */
#pragma once

#include "games/game.h"
#include "kiosk/controls/fingers.h"
#include "settings/settings.h"

struct gesture {
    enum { GESTURE_NONE, GESTURE_MOTION, GESTURE_TAP, GESTURE_KEY } kind;
    struct vec at;        /* of motion or a tap */
    enum control control; /* of a key or a push of the stick */
    char letter;          /* 'A' to 'Z' for a letter key, whatever else it is mapped to */
    const struct player_event *event;
};

static inline bool gesture_confirms(const struct gesture *gesture)
{
    return gesture->control == CONTROL_ACTION || gesture->control == CONTROL_START;
}

enum hand { HAND_TOUCH, HAND_MOUSE, HAND_KEYS };

enum { MAX_HELD_KEYS = 32, MAX_STICKS = 8 };

struct controls {
    const struct settings *settings;
    struct vec field;
    float finger_lead; /* about 20 mm, in units */

    int64_t tick;
    enum hand hand; /* what was last used */
    bool steers_by_letters;
    struct fingers fingers;
    struct held_key {
        int device, code;
        enum control control;
        struct vec at; /* of the pointer, when it went down */
        int64_t since;
    } keys[MAX_HELD_KEYS];
    int key_count;
    struct stick {
        int device;
        struct vec at;
    } sticks[MAX_STICKS];
    struct vec mouse;
    int64_t mouse_tick;
    enum control heading; /* the direction that repeats in menus */
    int64_t heading_since;
    struct game_input next;
    struct vec flick; /* a direction key that may come up again before the next tick */
};

/* Takes an event in playfield units. GESTURE_NONE is nothing that shows a person to be there. */
struct gesture controls_take(struct controls *controls, const struct player_event *event);

/* Call once a tick. Gives the repeat of a held direction, if one is due. */
struct gesture controls_tick(struct controls *controls);

/* What the player has done since the last call. */
struct game_input controls_game_input(struct controls *controls, struct vec avatar);
/* Forgets where the pointer was and what was pressed, so that a new game starts at rest. */
void controls_rest(struct controls *controls, struct vec avatar);

/* How long a round button, or the Back key, has been held without a break. */
int controls_hold_ticks(const struct controls *controls, struct box button);

/* Every direction key and stick together. */
struct vec controls_stick(const struct controls *controls);
/* How long the stillest contact, or the key that has been down the longest, has been so. */
int controls_stuck_seconds(const struct controls *controls, bool keys);
bool controls_cursor_shows(const struct controls *controls);
int controls_held_count(const struct controls *controls);
