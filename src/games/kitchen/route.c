#include "games/kitchen/route.h"

static const struct cell sides[] = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } };

void route_measure(struct route *route, const struct floor_plan *plan, const bool *blocked,
                   struct cell goal)
{
    struct cell queue[MAX_CELLS];
    int queued = 0;

    route->goal = goal;
    for (int i = 0; i < MAX_CELLS; i++)
        route->steps[i] = UNREACHABLE;
    route->steps[plan_index(plan, goal)] = 0;
    queue[queued++] = goal;

    for (int taken = 0; taken < queued; taken++) {
        int steps = route->steps[plan_index(plan, queue[taken])];

        for (size_t s = 0; s < ARRAY_LEN(sides); s++) {
            struct cell next = cell_offset(queue[taken], sides[s].column, sides[s].row);
            int index = plan_index(plan, next);

            if (plan_holds(plan, next) && !blocked[index] && route->steps[index] == UNREACHABLE) {
                route->steps[index] = (int16_t)(steps + 1);
                queue[queued++] = next;
            }
        }
    }
}

struct cell route_next(const struct route *route, const struct floor_plan *plan, struct cell from)
{
    int steps = route->steps[plan_index(plan, from)];
    struct cell best = from;
    int least_gap = INT32_MAX;

    /* Of equally short ways, the one that heads most directly for the goal looks natural. */
    for (size_t s = 0; s < ARRAY_LEN(sides); s++) {
        struct cell next = cell_offset(from, sides[s].column, sides[s].row);
        int across = route->goal.column - next.column;
        int down = route->goal.row - next.row;
        int gap = across * across + down * down;

        if (plan_holds(plan, next) && route->steps[plan_index(plan, next)] < steps &&
            gap < least_gap) {
            best = next;
            least_gap = gap;
        }
    }
    return best;
}
