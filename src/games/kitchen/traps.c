/* A trap is picked up, set and sprung. Used or broken, a new one soon lies where it first did. */
#include "games/kitchen/state.h"

enum { RESTOCK_TICKS = SECONDS(3) };

static void put_trap(const struct kitchen *game, struct trap *trap, enum trap_state state, int wait)
{
    trap->state = state;
    trap->since = game->ticks;
    trap->wait = wait;
}

int kitchen_carried_trap(const struct kitchen *game)
{
    for (int i = 0; i < game->trap_count; i++)
        if (game->traps[i].state == TRAP_CARRIED)
            return i;
    return NONE;
}

void kitchen_set_trap(struct kitchen *game, struct trap *trap, struct sound_list *sounds)
{
    put_trap(game, trap, TRAP_SET, 0);
    trap->at = game->cleaner.at;
    game->has_set_trap = true;
    effects_burst(&game->effects, "kitchen/dust", trap->at, 6, game->room.tile * 0.8f);
    sound_play(sounds, "place");
}

static void offer(struct kitchen *game, struct trap *trap, struct sound_list *sounds)
{
    if (kitchen_carried_trap(game) != NONE ||
        !kitchen_is_near(game, trap->at, game->cleaner.at, TRAP_RADIUS + CLEANER_RADIUS))
        return;
    put_trap(game, trap, TRAP_CARRIED, 0);
    effects_burst(&game->effects, "common/spark", trap->at, 6, game->room.tile * 0.8f);
    sound_play(sounds, "power-up");
}

static void lie_in_wait(struct kitchen *game, struct trap *trap, struct sound_list *sounds)
{
    for (int i = 0; i < game->mouse_count; i++) {
        struct mouse *mouse = &game->mice[i];

        if (mouse->state == MOUSE_HELD || mouse->state == MOUSE_CAUGHT ||
            !kitchen_mouse_meets(game, mouse, standing_at(trap->at), TRAP_RADIUS))
            continue;
        put_trap(game, trap, TRAP_SPRUNG, SECONDS(game->tuning->hold));
        trap->mouse = i;
        kitchen_put_mouse(game, mouse, MOUSE_HELD, 0);
        mouse->at = room_nearest_space(&game->room, trap->at, kitchen_tiles(game, MOUSE_RADIUS));
        effects_burst(&game->effects, "common/gold-spark", trap->at, 8, game->room.tile * 1.2f);
        effects_words(&game->effects, vec_offset(trap->at, 0, -game->room.tile / 2), N_("Snap!"), 0,
                      COLOR_CREAM);
        sound_play(sounds, "snap");
        return;
    }
}

static void hold(struct kitchen *game, struct trap *trap, struct sound_list *sounds)
{
    struct mouse *mouse = &game->mice[trap->mouse];

    if (mouse->state == MOUSE_CAUGHT) {
        put_trap(game, trap, TRAP_GONE, RESTOCK_TICKS);
    } else if (count_down(&trap->wait)) {
        put_trap(game, trap, TRAP_GONE, RESTOCK_TICKS);
        kitchen_flee(game, mouse);
        effects_burst(&game->effects, "kitchen/splinter", trap->at, 8, game->room.tile * 1.1f);
        sound_play(sounds, "crack");
    }
}

static void restock(struct kitchen *game, struct trap *trap, struct sound_list *sounds)
{
    if (!count_down(&trap->wait))
        return;
    put_trap(game, trap, TRAP_LOOSE, 0);
    trap->at = trap->home;
    sound_play(sounds, "pop");
}

void kitchen_work_traps(struct kitchen *game, struct sound_list *sounds)
{
    for (struct trap *trap = game->traps; trap < game->traps + game->trap_count; trap++) {
        switch (trap->state) {
        case TRAP_LOOSE:
            offer(game, trap, sounds);
            break;
        case TRAP_CARRIED:
            trap->at = game->cleaner.at;
            break;
        case TRAP_SET:
            lie_in_wait(game, trap, sounds);
            break;
        case TRAP_SPRUNG:
            hold(game, trap, sounds);
            break;
        case TRAP_GONE:
            restock(game, trap, sounds);
            break;
        }
    }
}
