#include "games/kitchen/room.h"

#define MAX_STRETCH 1.4f
/* Of a cell's short side: the cleaner must still fit through a passage. */
#define MAX_TILE 1.12f

static struct floor_plan transposed(const struct floor_plan *plan)
{
    struct floor_plan turned = { .columns = plan->rows, .rows = plan->columns };

    for (int i = 0; i < plan_size(plan); i++) {
        struct cell cell = plan_cell(&turned, i);

        turned.marks[i] = plan_mark(plan, (struct cell){ cell.row, cell.column });
    }
    return turned;
}

void room_fit(struct room *room, const struct floor_plan *plan, struct box space)
{
    bool turn = (space.size.x < space.size.y) != (plan->columns < plan->rows);

    *room = (struct room){ .plan = turn ? transposed(plan) : *plan };

    struct vec cells = vec((float)room->plan.columns, (float)room->plan.rows);
    struct vec most = vec(space.size.x / cells.x, space.size.y / cells.y);
    float short_side = fminf(most.x, most.y);
    struct vec size =
        vec(fminf(most.x, short_side * MAX_STRETCH), fminf(most.y, short_side * MAX_STRETCH));

    room->cell_size = size;
    room->tile = fminf(sqrtf(size.x * size.y), short_side * MAX_TILE);
    room->floor = box_at(space.centre, size.x * cells.x, size.y * cells.y);
    /* Spare height goes to the back wall. */
    room->floor.centre.y = box_bottom(space) - room->floor.size.y / 2;
    for (int i = 0; i < plan_size(plan); i++)
        room->blocked[i] = mark_is_counter(room->plan.marks[i]);
}

struct cell room_cell_at(const struct room *room, struct vec at)
{
    int column = (int)((at.x - box_left(room->floor)) / room->cell_size.x);
    int row = (int)((at.y - box_top(room->floor)) / room->cell_size.y);

    return (struct cell){ clamp_int(column, 0, room->plan.columns - 1),
                          clamp_int(row, 0, room->plan.rows - 1) };
}

struct box room_cell_box(const struct room *room, struct cell cell)
{
    struct vec centre = vec(box_left(room->floor) + ((float)cell.column + 0.5f) * room->cell_size.x,
                            box_top(room->floor) + ((float)cell.row + 0.5f) * room->cell_size.y);

    return (struct box){ centre, room->cell_size };
}

bool room_blocks(const struct room *room, struct cell cell)
{
    return !plan_holds(&room->plan, cell) || room->blocked[plan_index(&room->plan, cell)];
}

/* How far a ray goes before it leaves a cell, as far as one axis can tell. */
static float way_out(float from, float heading, float centre, float size)
{
    return heading == 0 ? INFINITY : (centre + copysignf(size / 2, heading) - from) / heading;
}

float room_ray(const struct room *room, struct vec from, struct vec heading, float range)
{
    struct cell cell = room_cell_at(room, from);
    float length = 0;

    while (length < range) {
        if (room_blocks(room, cell))
            return length;

        struct box box = room_cell_box(room, cell);
        float across = way_out(from.x, heading.x, box.centre.x, box.size.x);
        float down = way_out(from.y, heading.y, box.centre.y, box.size.y);

        if (across < down)
            cell.column += heading.x > 0 ? 1 : -1;
        else
            cell.row += heading.y > 0 ? 1 : -1;
        length = across < down ? across : down;
    }
    return range;
}

/* No obstacle is narrower than a body, so a ray along each flank finds them all. */
bool room_is_clear(const struct room *room, struct vec from, struct vec to, float radius)
{
    float length = vec_distance(from, to);
    struct vec heading = vec_unit(vec_sub(to, from));
    struct vec flank = vec_scale(vec(-heading.y, heading.x), radius * 0.9f);

    return room_ray(room, vec_add(from, flank), heading, length) == length &&
           room_ray(room, vec_sub(from, flank), heading, length) == length;
}

/* Moves a body whose centre is in an open cell off the blocked cells around it. */
static struct vec pushed_clear(const struct room *room, struct cell cell, struct vec at,
                               float radius)
{
    struct vec centre = room_cell_box(room, cell).centre;
    int across = at.x < centre.x ? -1 : 1;
    int down = at.y < centre.y ? -1 : 1;
    /* The corner comes last, or the joints in a straight counter would snag. */
    const struct cell near[] = { cell_offset(cell, across, 0), cell_offset(cell, 0, down),
                                 cell_offset(cell, across, down) };

    for (size_t i = 0; i < ARRAY_LEN(near); i++) {
        if (!room_blocks(room, near[i]))
            continue;

        struct vec touch = box_clamp(room_cell_box(room, near[i]), at);

        if (vec_distance(at, touch) < radius)
            at = vec_add(touch, vec_scale(vec_unit(vec_sub(at, touch)), radius));
    }
    return at;
}

struct vec room_slide(const struct room *room, struct vec from, struct vec to, float radius)
{
    struct vec slid = pushed_clear(room, room_cell_at(room, to), to, radius);
    float step = vec_distance(from, to);
    float made = vec_distance(from, slid);

    if (made <= step * 0.15f || made > step * 0.99f)
        return slid;
    /* A glancing touch costs no speed, so that doorways are easy to take. */
    to = vec_lerp(from, slid, step / made);
    return pushed_clear(room, room_cell_at(room, to), to, radius);
}

static struct cell nearest_open_cell(const struct room *room, struct vec at)
{
    struct cell home = room_cell_at(room, at);
    struct cell best = home;
    float least = room_blocks(room, home) ? INFINITY : 0;

    for (int reach = 1; isinf(least); reach++) {
        for (int row = -reach; row <= reach; row++) {
            for (int column = -reach; column <= reach; column++) {
                struct cell cell = cell_offset(home, column, row);

                if (room_blocks(room, cell))
                    continue;

                float distance = vec_distance(at, box_clamp(room_cell_box(room, cell), at));

                if (distance < least) {
                    least = distance;
                    best = cell;
                }
            }
        }
    }
    return best;
}

struct vec room_nearest_space(const struct room *room, struct vec at, float radius)
{
    struct cell cell = nearest_open_cell(room, at);

    return pushed_clear(room, cell, box_clamp(box_grow(room_cell_box(room, cell), -1), at), radius);
}
