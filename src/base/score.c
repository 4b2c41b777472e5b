#include "base/score.h"

#include <stddef.h>

const char *const difficulty_names[] = { "easy", "normal", "hard", "classic", NULL };

int score_table_find(const struct score_table *table, int64_t id)
{
    for (int row = 0; row < table->count; row++)
        if (table->rows[row].id == id)
            return row;
    return -1;
}
