/* Short texts kept by name, on separate shelves. */
#pragma once

#include "store/store.h"

enum shelf {
    SHELF_MENU,      /* settings that were changed in the service menu */
    SHELF_LAST_GOOD, /* the settings files, as they last loaded */
    SHELF_STATE,     /* whatever else the kiosk must remember */
    SHELF_COUNT,
};

enum { VALUE_KEY_SIZE = 48, VALUE_TEXT_SIZE = 1024, MAX_SHELF_VALUES = 96 };

struct value {
    char key[VALUE_KEY_SIZE];
    char text[VALUE_TEXT_SIZE];
};

struct values {
    int count;
    struct value entries[MAX_SHELF_VALUES]; /* in the order in which they were last set */
};

/*
 * A text of NULL removes the value. Setting what is already there writes
 * nothing, except that a removal is always queued while the database is unread.
 * What is past the limits above is logged, and not kept.
 */
void store_set_value(struct store *store, enum shelf shelf, const char *key, const char *text);
void store_clear_shelf(struct store *store, enum shelf shelf);

/* False if there is none. */
bool store_read_value(struct store *store, enum shelf shelf, const char *key, struct value *value);
void store_read_shelf(struct store *store, enum shelf shelf, struct values *values);

/* Reads a shelf from outside, even while a kiosk runs. A folder with no database gives none. */
bool store_peek_shelf(const char *state_dir, enum shelf shelf, struct values *values,
                      struct error *err);
