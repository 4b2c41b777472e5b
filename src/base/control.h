/* What keys and buttons can mean, and the operator's mapping of them. */
#pragma once

#include <stdint.h>

enum control {
    CONTROL_NONE,
    CONTROL_LEFT,
    CONTROL_RIGHT,
    CONTROL_UP,
    CONTROL_DOWN,
    CONTROL_ACTION,
    CONTROL_START,
    CONTROL_BACK,
    /* The cabinet's own switches. */
    CONTROL_COIN1,
    CONTROL_COIN2,
    CONTROL_SERVICE_CREDIT,
    CONTROL_SERVICE,
    CONTROL_COUNT,
};

enum { MAX_KEYS_PER_CONTROL = 24 };

struct key_list {
    int count;
    uint16_t codes[MAX_KEYS_PER_CONTROL]; /* evdev KEY_ and BTN_ codes */
};

struct keymap {
    struct key_list keys[CONTROL_COUNT];
};

enum control keymap_lookup(const struct keymap *map, int code);
