/* A kitchen as its level file gives it. docs/games/kitchen-levels.md describes the format. */
#pragma once

#include "base/error.h"
#include "base/util.h"

enum {
    MAX_COLUMNS = 26,
    MAX_ROWS = 12,
    MAX_CELLS = MAX_COLUMNS * MAX_ROWS,
    MAX_MICE = 16,
    MAX_TRAPS = 6,
    MAX_BARRELS = 8,
};

enum mark {
    MARK_FLOOR = '.',
    MARK_WOOD = '#',
    MARK_STEEL = '=',
    MARK_CLEANER = 'C',
    MARK_SLEEPY_MOUSE = 'S',
    MARK_MOUSE = 'M',
    MARK_QUICK_MOUSE = 'Q',
    MARK_TRAP = 'T',
    MARK_BARREL = 'B', /* the passage that it falls into */
};

enum flooring { FLOOR_MINT, FLOOR_SKY, FLOOR_BUTTER, FLOOR_ROSE, FLOOR_COUNT };

struct cell {
    int column, row;
};

struct floor_plan {
    int columns, rows;
    char marks[MAX_CELLS]; /* row by row */
};

struct kitchen_level {
    int patience; /* the seconds that fill the rage meter, on `normal` */
    enum flooring flooring;
    struct floor_plan plan;
};

/* Fills in a struct kitchen_level, unless the text is malformed or the level is unplayable. */
bool kitchen_parse_level(const char *text, void *level, struct error *err);

static inline struct cell cell_offset(struct cell cell, int columns, int rows)
{
    return (struct cell){ cell.column + columns, cell.row + rows };
}

static inline int plan_size(const struct floor_plan *plan)
{
    return plan->columns * plan->rows;
}

static inline int plan_index(const struct floor_plan *plan, struct cell cell)
{
    return cell.row * plan->columns + cell.column;
}

static inline struct cell plan_cell(const struct floor_plan *plan, int index)
{
    return (struct cell){ index % plan->columns, index / plan->columns };
}

static inline bool plan_holds(const struct floor_plan *plan, struct cell cell)
{
    return cell.column >= 0 && cell.column < plan->columns && cell.row >= 0 &&
           cell.row < plan->rows;
}

/* Beyond the plan there is none: '\0'. */
static inline char plan_mark(const struct floor_plan *plan, struct cell cell)
{
    return plan_holds(plan, cell) ? plan->marks[plan_index(plan, cell)] : '\0';
}

static inline bool mark_is_counter(char mark)
{
    return mark == MARK_WOOD || mark == MARK_STEEL;
}

/* Whether there is a counter one step from the cell, and another one step the opposite way. */
static inline bool plan_flanks(const struct floor_plan *plan, struct cell cell, int columns,
                               int rows)
{
    return mark_is_counter(plan_mark(plan, cell_offset(cell, columns, rows))) &&
           mark_is_counter(plan_mark(plan, cell_offset(cell, -columns, -rows)));
}
