/* Which names may stand on a table. Letter case, and digits for letters, fool nothing. */
#pragma once

#include <stdbool.h>

#include "base/score.h"

/* A badge is stored in place of initials, as a colon and the animal's name. */
enum { BADGE_MARK = ':' };

bool name_is_listed(const char *name, const struct name_list *list);
/* By the list that is built in. */
bool name_is_rude(const char *name);
