/* The novice runs at the nearest mouse. The expert cuts it off, and uses traps and barrels. */
#include "games/bot.h"
#include "games/kitchen/state.h"

/* In steps across the floor. */
enum { LOYALTY = 2, HELPLESS_BONUS = 4, TRAP_DETOUR = 3 };

#define USE_RANGE 3.2f /* how near a mouse must be to be worth a trap or a barrel */

static int steps_to(const struct kitchen *game, const struct route *from_cleaner, struct vec place)
{
    return from_cleaner->steps[plan_index(&game->room.plan, room_cell_at(&game->room, place))];
}

static bool is_helpless(const struct mouse *mouse)
{
    return mouse->state == MOUSE_HELD || mouse->state == MOUSE_DAZED ||
           mouse->state == MOUSE_PANTING;
}

static int choose_quarry(const struct kitchen *game, const struct bot *bot,
                         const struct route *from_cleaner)
{
    int best = NONE;
    int least = INT32_MAX;

    for (int i = 0; i < game->mouse_count; i++) {
        const struct mouse *mouse = &game->mice[i];
        int cost = steps_to(game, from_cleaner, mouse->at) - (i == bot->quarry ? LOYALTY : 0) -
                   (is_helpless(mouse) ? HELPLESS_BONUS : 0);

        if (mouse->state != MOUSE_CAUGHT && cost < least) {
            least = cost;
            best = i;
        }
    }
    return best;
}

/* The first place on the mouse's present course that the cleaner can get to in time. */
static struct vec interception(const struct kitchen *game, const struct mouse *mouse)
{
    struct vec travel = vec_sub(mouse->at, mouse->before);
    struct vec heading = vec_unit(travel);
    float speed = vec_length(travel);
    float course =
        speed > 0 ? room_ray(&game->room, mouse->at, heading, kitchen_tiles(game, RAY_RANGE)) : 0;
    struct vec place = mouse->at;

    for (int ticks = 0; (float)ticks * speed < course && ticks < TICKS_PER_SECOND; ticks += 4) {
        float walk = game->tuning->cleaner_speed * (float)ticks / TICKS_PER_SECOND;

        place = vec_add(mouse->at, vec_scale(travel, (float)ticks));
        if (kitchen_is_near(game, game->cleaner.at, place, walk + CLEANER_RADIUS))
            break;
    }
    return place;
}

static const struct trap *handy_trap(const struct kitchen *game, const struct route *from_cleaner)
{
    if (kitchen_carried_trap(game) != NONE)
        return NULL;
    for (const struct trap *trap = game->traps; trap < game->traps + game->trap_count; trap++)
        if (trap->state == TRAP_LOOSE && steps_to(game, from_cleaner, trap->at) <= TRAP_DETOUR)
            return trap;
    return NULL;
}

/* A barrel is for shutting a mouse in with the cleaner, not for shutting her out. */
static bool wants_action(const struct kitchen *game, const struct mouse *mouse)
{
    int barrel = kitchen_barrel_beside(game);

    if (is_helpless(mouse) || !kitchen_is_near(game, game->cleaner.at, mouse->at, USE_RANGE))
        return false;
    if (barrel == NONE)
        return kitchen_carried_trap(game) != NONE;

    struct cell passage = game->barrels[barrel].passage;
    struct vec door = room_cell_box(&game->room, passage).centre;
    struct vec through = plan_flanks(&game->room.plan, passage, 1, 0) ? vec(0, 1) : vec(1, 0);

    return vec_dot(vec_sub(mouse->at, door), through) *
               vec_dot(vec_sub(game->cleaner.at, door), through) >
           0;
}

static void think(const struct kitchen *game, struct bot *bot, struct game_input *input)
{
    const struct room *room = &game->room;
    struct route from_cleaner;

    route_measure(&from_cleaner, &room->plan, room->blocked, room_cell_at(room, game->cleaner.at));
    bot->quarry = choose_quarry(game, bot, &from_cleaner);
    if (bot->quarry == NONE)
        return;

    const struct mouse *mouse = &game->mice[bot->quarry];
    const struct trap *trap = handy_trap(game, &from_cleaner);

    if (bot->skill == BOT_NOVICE) {
        bot_aim(bot, mouse->at);
        input->action = wants_action(game, mouse) && rng_chance(&bot->rng, 0.2f);
        return;
    }
    bot_aim(bot, trap && !is_helpless(mouse) ? trap->at : interception(game, mouse));
    input->action = wants_action(game, mouse);
}

void kitchen_bot(const void *state, struct bot *bot, struct game_input *input)
{
    const struct kitchen *game = state;

    if (bot_thinks(bot))
        think(game, bot, input);
    bot_point(bot, game->field, input);
}
