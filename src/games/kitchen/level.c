#include "games/kitchen/level.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "games/kitchen/route.h"

enum { MIN_SIDE = 4, MIN_PATIENCE = 15, MAX_PATIENCE = 300, MAX_QUOTED = 24 };

#define MARKS ".#=CSMQTB"

static const char *const flooring_names[FLOOR_COUNT] = { "mint", "sky", "butter", "rose" };

struct span {
    const char *start;
    int length;
};

struct reader {
    struct kitchen_level *level;
    int line;
    int row_lines[MAX_ROWS];
    bool has_flooring;
};

static struct span trimmed(const char *start, const char *end)
{
    while (start < end && isspace((unsigned char)*start))
        start++;
    while (start < end && isspace((unsigned char)end[-1]))
        end--;
    return (struct span){ start, (int)(end - start) };
}

static bool span_is(struct span span, const char *word)
{
    return (int)strlen(word) == span.length && strncasecmp(span.start, word, span.length) == 0;
}

/* How much of the span a message repeats: its start, as far as that is plain ASCII. */
static int quoted_length(struct span span)
{
    int length = 0;

    while (length < min_int(span.length, MAX_QUOTED) && isprint((unsigned char)span.start[length]))
        length++;
    return length;
}

static bool read_patience(struct reader *reader, struct span value, struct error *err)
{
    char *end;
    long seconds = strtol(value.start, &end, 10);

    if (reader->level->patience)
        return error_set(err, "patience is set twice");
    if (end != value.start + value.length || seconds < MIN_PATIENCE || seconds > MAX_PATIENCE)
        return error_set(err, "patience is \"%.*s\"; use whole seconds from %d to %d",
                         quoted_length(value), value.start, MIN_PATIENCE, MAX_PATIENCE);
    reader->level->patience = (int)seconds;
    return true;
}

static bool read_flooring(struct reader *reader, struct span value, struct error *err)
{
    if (reader->has_flooring)
        return error_set(err, "floor is set twice");
    for (enum flooring flooring = 0; flooring < FLOOR_COUNT; flooring++) {
        if (span_is(value, flooring_names[flooring])) {
            reader->level->flooring = flooring;
            reader->has_flooring = true;
            return true;
        }
    }
    return error_set(err, "floor is \"%.*s\"; use mint, sky, butter or rose", quoted_length(value),
                     value.start);
}

static bool read_setting(struct reader *reader, struct span name, struct span value,
                         struct error *err)
{
    if (span_is(name, "patience"))
        return read_patience(reader, value, err);
    if (span_is(name, "floor"))
        return read_flooring(reader, value, err);
    return error_set(err, "no setting is called \"%.*s\"; use patience or floor",
                     quoted_length(name), name.start);
}

static bool check_marks(struct span row, struct error *err)
{
    for (int i = 0; i < row.length; i++) {
        unsigned char mark = row.start[i];

        if (strchr(MARKS, toupper(mark)))
            continue;
        if (isprint(mark))
            error_set(err, "square %d is \"%c\"", i + 1, mark);
        else
            error_set(err, "square %d is a tab or a special character", i + 1);
        return error_append(err, "; a map row holds only " MARKS ", a setting reads "
                                 "\"name: value\" and a comment starts with \";\"");
    }
    return true;
}

static bool read_row(struct reader *reader, struct span row, struct error *err)
{
    struct floor_plan *plan = &reader->level->plan;

    if (!check_marks(row, err))
        return false;
    if (plan->rows > 0 && row.length != plan->columns)
        return error_set(err, "this row has %d squares, but the first (line %d) has %d", row.length,
                         reader->row_lines[0], plan->columns);
    if (row.length < MIN_SIDE || row.length > MAX_COLUMNS)
        return error_set(err, "this row has %d squares; use %d to %d", row.length, MIN_SIDE,
                         MAX_COLUMNS);
    if (plan->rows == MAX_ROWS)
        return error_set(err, "a map has at most %d rows", MAX_ROWS);

    plan->columns = row.length;
    for (int i = 0; i < row.length; i++)
        plan->marks[plan_size(plan) + i] = (char)toupper((unsigned char)row.start[i]);
    reader->row_lines[plan->rows++] = reader->line;
    return true;
}

static bool read_line(struct reader *reader, const char *start, struct error *err)
{
    const char *end = start + strcspn(start, ";\r\n");
    const char *colon = memchr(start, ':', end - start);
    struct span line = trimmed(start, end);

    if (colon)
        return read_setting(reader, trimmed(start, colon), trimmed(colon + 1, end), err);
    return line.length == 0 || read_row(reader, line, err);
}

static const char *next_line(const char *text)
{
    text += strcspn(text, "\r\n");
    text += *text == '\r';
    return text + (*text == '\n');
}

/* Puts the place of a square in front of the message. */
static bool blame(const struct reader *reader, int index, struct error *err)
{
    struct cell cell = plan_cell(&reader->level->plan, index);

    return error_prefix(err, "line %d, square %d", reader->row_lines[cell.row], cell.column + 1);
}

static bool check_counts(const struct reader *reader, struct error *err)
{
    static const struct {
        const char *marks, *name;
        bool needed;
        int most;
    } kinds[] = {
        { "C", "cleaner (C)", true, 1 },
        { "SMQ", "mice (S, M or Q)", true, MAX_MICE },
        { "T", "traps (T)", false, MAX_TRAPS },
        { "B", "barrels (B)", false, MAX_BARRELS },
    };
    const struct floor_plan *plan = &reader->level->plan;

    for (size_t k = 0; k < ARRAY_LEN(kinds); k++) {
        int count = 0;

        for (int i = 0; i < plan_size(plan); i++) {
            if (strchr(kinds[k].marks, plan->marks[i]) && ++count > kinds[k].most) {
                error_set(err, "a map has at most %d %s", kinds[k].most, kinds[k].name);
                return blame(reader, i, err);
            }
        }
        if (kinds[k].needed && count == 0)
            return error_set(err, "line %d: the map has no %s", reader->row_lines[0],
                             kinds[k].name);
    }
    return true;
}

static bool is_bare_floor(const struct floor_plan *plan, struct cell cell)
{
    char mark = plan_mark(plan, cell);

    return mark && !mark_is_counter(mark) && mark != MARK_BARREL;
}

static bool is_passage(const struct floor_plan *plan, struct cell cell, int columns, int rows)
{
    return plan_flanks(plan, cell, rows, columns) &&
           is_bare_floor(plan, cell_offset(cell, columns, rows)) &&
           is_bare_floor(plan, cell_offset(cell, -columns, -rows));
}

static bool check_barrels(const struct reader *reader, struct error *err)
{
    const struct floor_plan *plan = &reader->level->plan;

    for (int i = 0; i < plan_size(plan); i++) {
        struct cell cell = plan_cell(plan, i);

        if (plan->marks[i] == MARK_BARREL && !is_passage(plan, cell, 1, 0) &&
            !is_passage(plan, cell, 0, 1)) {
            error_set(err, "a barrel needs a passage: counters on two opposite sides, and floor "
                           "on the other two");
            return blame(reader, i, err);
        }
    }
    return true;
}

/* If the floor is in one piece with every barrel down, it is so with any of them down. */
static bool check_reach(const struct reader *reader, bool barrels_down, struct error *err)
{
    const struct floor_plan *plan = &reader->level->plan;
    const char *cleaner = memchr(plan->marks, MARK_CLEANER, plan_size(plan));
    bool blocked[MAX_CELLS];
    struct route route;

    for (int i = 0; i < plan_size(plan); i++)
        blocked[i] =
            mark_is_counter(plan->marks[i]) || (barrels_down && plan->marks[i] == MARK_BARREL);
    route_measure(&route, plan, blocked, plan_cell(plan, (int)(cleaner - plan->marks)));
    for (int i = 0; i < plan_size(plan); i++) {
        if (!blocked[i] && route.steps[i] == UNREACHABLE) {
            error_set(err, "the cleaner cannot get here%s; open another way in",
                      barrels_down ? " once the barrels are down" : "");
            return blame(reader, i, err);
        }
    }
    return true;
}

bool kitchen_parse_level(const char *text, void *level, struct error *err)
{
    struct reader reader = { .level = level };

    *reader.level = (struct kitchen_level){ 0 };
    text += byte_order_mark(text);
    do {
        reader.line++;
        if (!read_line(&reader, text, err))
            return error_prefix(err, "line %d", reader.line);
        text = next_line(text);
    } while (*text);

    if (reader.level->plan.rows < MIN_SIDE)
        return error_set(err, "line %d: the file ends after %d map rows; use %d to %d", reader.line,
                         reader.level->plan.rows, MIN_SIDE, MAX_ROWS);
    if (!reader.level->patience)
        return error_set(err, "line %d: the map needs a line such as \"patience: 45\" above it",
                         reader.row_lines[0]);
    return check_counts(&reader, err) && check_barrels(&reader, err) &&
           check_reach(&reader, false, err) && check_reach(&reader, true, err);
}
