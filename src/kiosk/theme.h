/* What an operator's files add to the screens. All zero is Mousehole as it comes, in English. */
#pragma once

#include "scene/palette.h"
#include "scene/phrases.h"
#include "settings/settings.h"

enum { MAX_SLIDES = 32 };

struct language {
    char code[LANGUAGE_CODE_SIZE];
    char name[48]; /* in itself */
    const struct phrasebook *phrases;
};

struct theme {
    int language_count;
    struct language languages[MAX_LANGUAGES]; /* those on offer; the first is the default */
    struct palette palette;
    char title[MAX_PHRASE_BYTES]; /* empty for none */
    int slide_count, slide_seconds;
    char slides[MAX_SLIDES][280]; /* the names of their pictures */
};
