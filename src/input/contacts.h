/* The fingers or pen on a surface at one moment. */
#pragma once

#include "base/geometry.h"

enum { MAX_CONTACTS = 64 };

struct contact {
    int id;         /* the slot */
    int serial;     /* changes when another finger takes the slot */
    struct vec raw; /* from 0 to 1 over the declared range, and not clamped */
};

struct contacts {
    int count;
    struct contact list[MAX_CONTACTS];
};

static inline void contacts_add(struct contacts *contacts, struct contact contact)
{
    if (contacts->count < MAX_CONTACTS)
        contacts->list[contacts->count++] = contact;
}

/* The same finger at another moment, or NULL. */
static inline const struct contact *contacts_find(const struct contacts *contacts,
                                                  const struct contact *wanted)
{
    for (int i = 0; i < contacts->count; i++) {
        if (contacts->list[i].id == wanted->id && contacts->list[i].serial == wanted->serial)
            return &contacts->list[i];
    }
    return NULL;
}
