/* The Plural-Forms header of a .po file, which libgettextpo hands over unread. */
#pragma once

#include "base/error.h"
#include "scene/phrases.h"

/* From such as "nplurals=2; plural=(n != 1);". */
bool plural_rule_parse(const char *header, struct plural_rule *rule, struct error *err);
