/* How the cleaner walks: straight under keys, and round the counters under a pointer. */
#include "games/kitchen/state.h"
#include "games/steering.h"

enum { LOOK_AHEAD = 5, DUST_TICKS = 14 };

static void plan_route(struct kitchen *game, struct cell goal)
{
    route_measure(&game->cleaner.route, &game->room.plan, game->room.blocked, goal);
}

void kitchen_place_cleaner(struct kitchen *game, struct vec at)
{
    struct cleaner *cleaner = &game->cleaner;

    cleaner->at = cleaner->before = cleaner->goal = at;
    cleaner->errand = NONE;
    plan_route(game, room_cell_at(&game->room, at));
}

/* The furthest place on the way to `goal` that she can walk straight to. */
static struct vec waypoint(struct kitchen *game, struct vec goal, float radius)
{
    const struct room *room = &game->room;
    const struct cleaner *cleaner = &game->cleaner;
    struct cell goal_cell = room_cell_at(room, goal);
    struct cell cell = room_cell_at(room, cleaner->at);
    struct vec furthest = goal;

    if (room_is_clear(room, cleaner->at, goal, radius))
        return goal;
    if (plan_index(&room->plan, goal_cell) != plan_index(&room->plan, cleaner->route.goal))
        plan_route(game, goal_cell);
    for (int i = 0; i < LOOK_AHEAD && cleaner->route.steps[plan_index(&room->plan, cell)]; i++) {
        cell = route_next(&cleaner->route, &room->plan, cell);

        struct vec centre = room_cell_box(room, cell).centre;

        if (i > 0 && !room_is_clear(room, cleaner->at, centre, radius))
            break;
        furthest = centre;
    }
    return furthest;
}

static void choose_goal(struct kitchen *game, const struct game_input *input)
{
    struct cleaner *cleaner = &game->cleaner;

    if (!input->pointing)
        cleaner->goal = cleaner->at;
    else if (cleaner->errand != NONE)
        cleaner->goal = kitchen_passage(game, &game->barrels[cleaner->errand]).centre;
    else if (!box_contains(kitchen_action_button(game), input->pointer))
        cleaner->goal = input->pointer;
}

void kitchen_move_cleaner(struct kitchen *game, const struct game_input *input)
{
    struct cleaner *cleaner = &game->cleaner;
    float radius = kitchen_tiles(game, CLEANER_RADIUS);
    float speed = kitchen_tiles(game, game->tuning->cleaner_speed) / TICKS_PER_SECOND;
    struct game_input led = *input;

    choose_goal(game, input);
    if (input->pointing)
        led.pointer =
            waypoint(game, room_nearest_space(&game->room, cleaner->goal, radius), radius);

    struct vec wish =
        steer(cleaner->at, &led, (struct steering){ 1, speed, speed }, game->room.floor);

    cleaner->at = room_slide(&game->room, cleaner->at, wish, radius);

    struct vec travel = vec_sub(cleaner->at, cleaner->before);

    if (vec_length(travel) < speed / 4)
        return;
    cleaner->facing = vec_unit(travel);
    face_travel(&cleaner->facing_left, cleaner->before, cleaner->at);
    if (game->ticks % DUST_TICKS == 0)
        effects_dust(&game->effects, "kitchen/dust", vec_offset(cleaner->before, 0, radius * 0.8f),
                     vec_scale(travel, -6));
}
