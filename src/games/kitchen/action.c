/* The one action, by the key, the large button or a tap on the thing itself. */
#include "games/kitchen/state.h"

enum { BUTTON_SIZE = 112, BUTTON_EDGE = 8 };

#define CLEANER_TAP_RADIUS 0.9f /* takes in the trap that she holds up */
/* A finger that lands on a barrel may wander this far before it means somewhere else. */
#define ERRAND_SLACK 1.5f

struct box kitchen_action_button(const struct kitchen *game)
{
    float size = game->trap_count + game->barrel_count > 0 ? BUTTON_SIZE : 0;
    float inset = BUTTON_EDGE + size / 2;

    return box_at(vec_offset(game->field, -inset, -inset), size, size);
}

static void use_what_is_at_hand(struct kitchen *game, struct sound_list *sounds)
{
    int barrel = kitchen_barrel_beside(game);
    int trap = kitchen_carried_trap(game);

    if (barrel != NONE)
        kitchen_tip_barrel(game, &game->barrels[barrel], sounds);
    else if (trap != NONE)
        kitchen_set_trap(game, &game->traps[trap], sounds);
    else if (game->trap_count + game->barrel_count > 0)
        sound_play(sounds, "bump");
}

static void tap(struct kitchen *game, struct vec place, struct sound_list *sounds)
{
    int trap = kitchen_carried_trap(game);

    game->cleaner.errand = kitchen_barrel_at(game, place);
    if (game->cleaner.errand == NONE && trap != NONE &&
        kitchen_is_tapped(game, place, game->cleaner.at, CLEANER_TAP_RADIUS))
        kitchen_set_trap(game, &game->traps[trap], sounds);
}

static void run_errand(struct kitchen *game, const struct game_input *input,
                       struct sound_list *sounds)
{
    struct barrel *barrel = &game->barrels[game->cleaner.errand];

    if (kitchen_can_tip(game, barrel))
        kitchen_tip_barrel(game, barrel, sounds);
    else if (!input->pointing ||
             !kitchen_is_near(game, input->pointer, barrel->stand, ERRAND_SLACK))
        game->cleaner.errand = NONE;
}

void kitchen_act(struct kitchen *game, const struct game_input *input, struct sound_list *sounds)
{
    if (input->action || (input->tapped && box_contains(kitchen_action_button(game), input->tap)))
        use_what_is_at_hand(game, sounds);
    else if (input->tapped)
        tap(game, input->tap, sounds);
    if (game->cleaner.errand != NONE)
        run_errand(game, input, sounds);
}
