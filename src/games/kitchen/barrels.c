/* A barrel stands on a counter until it is tipped into the passage beside it, for good. */
#include "games/kitchen/state.h"

#define TAP_RADIUS 0.75f
#define DAZE_RADIUS 3.5f

bool kitchen_can_tip(const struct kitchen *game, const struct barrel *barrel)
{
    struct vec at = game->cleaner.at;

    return !barrel->fallen &&
           (kitchen_is_near(game, at, kitchen_passage(game, barrel).centre, BARREL_REACH) ||
            kitchen_is_near(game, at, barrel->stand, BARREL_REACH));
}

int kitchen_barrel_beside(const struct kitchen *game)
{
    int nearest = NONE;
    float least = INFINITY;

    for (int i = 0; i < game->barrel_count; i++) {
        float distance = vec_distance(game->cleaner.at, game->barrels[i].stand);

        if (distance < least && kitchen_can_tip(game, &game->barrels[i])) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

int kitchen_barrel_at(const struct kitchen *game, struct vec place)
{
    for (int i = 0; i < game->barrel_count; i++)
        if (!game->barrels[i].fallen &&
            kitchen_is_tapped(game, place, game->barrels[i].stand, TAP_RADIUS))
            return i;
    return NONE;
}

static void shake_up(struct kitchen *game, struct mouse *mouse, struct vec crash)
{
    if (mouse->state == MOUSE_CAUGHT)
        return;
    mouse->at = mouse->before =
        room_nearest_space(&game->room, mouse->at, kitchen_tiles(game, MOUSE_RADIUS));
    if (mouse->state == MOUSE_HELD)
        return;
    if (game->tuning->daze > 0 && kitchen_is_near(game, mouse->at, crash, DAZE_RADIUS))
        kitchen_put_mouse(game, mouse, MOUSE_DAZED, SECONDS(game->tuning->daze));
    else if (mouse->state == MOUSE_RUNNING &&
             !room_is_clear(&game->room, mouse->at, mouse->target, 0))
        kitchen_flee(game, mouse);
}

void kitchen_tip_barrel(struct kitchen *game, struct barrel *barrel, struct sound_list *sounds)
{
    struct room *room = &game->room;
    struct vec crash = kitchen_passage(game, barrel).centre;

    barrel->fallen = true;
    barrel->since = game->ticks;
    room->blocked[plan_index(&room->plan, barrel->passage)] = true;
    game->has_tipped_barrel = true;

    /* Whatever is in the passage is knocked out of its nearer end. */
    kitchen_place_cleaner(
        game, room_nearest_space(room, game->cleaner.at, kitchen_tiles(game, CLEANER_RADIUS)));
    for (int i = 0; i < game->mouse_count; i++)
        shake_up(game, &game->mice[i], crash);
    for (struct trap *trap = game->traps; trap < game->traps + game->trap_count; trap++)
        trap->at = room_nearest_space(room, trap->at, kitchen_tiles(game, TRAP_RADIUS));

    effects_burst(&game->effects, "common/puff", crash, 10, room->tile * 1.6f);
    sound_play(sounds, "thud");
}
