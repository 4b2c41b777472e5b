/* A .po file, read without gettext(), which translates nothing on a system with no locales. */
#pragma once

#include "base/error.h"
#include "scene/phrases.h"

struct catalogue {
    struct phrasebook book;
    char name[48];         /* the X-Native-Name header */
    char font_package[64]; /* X-Font-Package */
    struct po_file *file;  /* holds the book's text */
};

/*
 * Headers and phrases that the file lacks come from `beneath`, which may be NULL
 * and must outlive it. Fuzzy and empty translations are left out.
 */
struct catalogue *catalogue_read(const char *path, const struct catalogue *beneath,
                                 struct error *err);
/* Accepts NULL. */
void catalogue_free(struct catalogue *catalogue);
