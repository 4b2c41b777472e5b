/* What a mouse does: sit, take fright, flee along the longest of five rays, and look again. */
#include "games/kitchen/state.h"
#include "games/steering.h"

#define SNEAK_SPEED 1.8f /* tiles a second */
#define ELBOW_ROOM 0.8f  /* between mice at rest, in tiles, as is the next */
#define SHORTEST_RUN 0.9f

enum { DUST_TICKS = 11 };

void kitchen_put_mouse(const struct kitchen *game, struct mouse *mouse, enum mouse_state state,
                       int wait)
{
    mouse->state = state;
    mouse->since = game->ticks;
    mouse->wait = wait;
}

bool kitchen_mouse_meets(const struct kitchen *game, const struct mouse *mouse, struct step other,
                         float radius)
{
    return circles_meet(game->tuning->swept, STEP_OF(mouse), kitchen_tiles(game, MOUSE_RADIUS),
                        other, kitchen_tiles(game, radius));
}

static float running_step(const struct kitchen *game, const struct mouse *mouse)
{
    return kitchen_tiles(game, kitchen_breeds[mouse->breed].speed) / TICKS_PER_SECOND;
}

static bool is_taken(const struct kitchen *game, const struct mouse *mouse, struct vec place)
{
    for (const struct mouse *other = game->mice; other < game->mice + game->mouse_count; other++)
        if (other != mouse && other->state != MOUSE_CAUGHT &&
            kitchen_is_near(game, place, other->state == MOUSE_RUNNING ? other->target : other->at,
                            ELBOW_ROOM))
            return true;
    return false;
}

/* A run stops short of another mouse's place, unless that would make it no escape. */
static int ticks_to_run(const struct kitchen *game, const struct mouse *mouse, struct vec stride,
                        int most)
{
    float shortest = kitchen_tiles(game, SHORTEST_RUN) / running_step(game, mouse);

    for (int ticks = most; (float)ticks >= shortest; ticks--)
        if (!is_taken(game, mouse, vec_add(mouse->at, vec_scale(stride, (float)ticks))))
            return ticks;
    return max_int(1, most);
}

void kitchen_flee(struct kitchen *game, struct mouse *mouse)
{
    /* Of equal rays, the earlier wins: the one that leads more directly away. */
    static const float fan[] = { 0, 1, -1, 2, -2 };
    float away = vec_angle(vec_sub(mouse->at, game->cleaner.at));
    float spacing = (rng_chance(&game->rng, 0.5f) ? 1 : -1) * RAY_DEGREES * TURN / 360;
    struct vec best = { 0 };
    float longest = 0;

    for (size_t i = 0; i < ARRAY_LEN(fan); i++) {
        struct vec heading = vec_polar(away + fan[i] * spacing, 1);
        float length = room_ray(&game->room, mouse->at, heading, kitchen_tiles(game, RAY_RANGE));

        if (length > longest) {
            longest = length;
            best = heading;
        }
    }
    float room = longest - kitchen_tiles(game, MOUSE_RADIUS);
    struct vec stride = vec_scale(best, running_step(game, mouse));
    int ticks = ticks_to_run(game, mouse, stride, (int)(room / running_step(game, mouse)));

    mouse->target = vec_add(mouse->at, vec_scale(stride, (float)ticks));
    kitchen_put_mouse(game, mouse, MOUSE_RUNNING, ticks);
}

static bool is_alert(const struct kitchen *game, const struct mouse *mouse)
{
    return kitchen_is_near(game, mouse->at, game->cleaner.at,
                           kitchen_breeds[mouse->breed].alert_radius);
}

static void look(struct kitchen *game, struct mouse *mouse)
{
    if (is_alert(game, mouse))
        kitchen_flee(game, mouse);
    else
        kitchen_put_mouse(game, mouse, MOUSE_SITTING, 0);
}

static void step(const struct kitchen *game, struct mouse *mouse, float length)
{
    mouse->at = room_slide(&game->room, mouse->at, vec_toward(mouse->at, mouse->target, length),
                           kitchen_tiles(game, MOUSE_RADIUS));
    face_travel(&mouse->facing_left, mouse->before, mouse->at);
}

static void run(struct kitchen *game, struct mouse *mouse)
{
    const struct breed_traits *traits = &kitchen_breeds[mouse->breed];

    step(game, mouse, running_step(game, mouse));
    mouse->fatigue += traits->speed / TICKS_PER_SECOND;
    if (mouse->wait % DUST_TICKS == 0)
        effects_dust(&game->effects, "kitchen/dust",
                     vec_offset(mouse->before, 0, kitchen_tiles(game, MOUSE_RADIUS) * 0.8f),
                     vec_scale(vec_sub(mouse->before, mouse->at), 2));
    if (!count_down(&mouse->wait))
        return;
    if (game->tuning->pant > 0 && mouse->fatigue >= traits->stamina) {
        mouse->fatigue = 0;
        kitchen_put_mouse(game, mouse, MOUSE_PANTING, SECONDS(game->tuning->pant));
    } else {
        look(game, mouse);
    }
}

static const struct trap *tempting_trap(const struct kitchen *game, const struct mouse *mouse)
{
    for (const struct trap *trap = game->traps; trap < game->traps + game->trap_count; trap++)
        if (trap->state == TRAP_SET &&
            kitchen_is_near(game, mouse->at, trap->at, game->tuning->lure) &&
            room_is_clear(&game->room, mouse->at, trap->at, 0))
            return trap;
    return NULL;
}

static void take_fright(struct kitchen *game, struct mouse *mouse, struct sound_list *sounds)
{
    const struct breed_traits *traits = &kitchen_breeds[mouse->breed];
    int startle = SECONDS(traits->waking + traits->startle * game->tuning->startle);

    sound_play_pitched(sounds, "squeak", 3 * ((int)mouse->breed - BREED_COMMON));
    mouse->facing_left = game->cleaner.at.x > mouse->at.x;
    if (startle > 0)
        kitchen_put_mouse(game, mouse, MOUSE_STARTLED, startle);
    else
        kitchen_flee(game, mouse);
}

static void idle(struct kitchen *game, struct mouse *mouse, struct sound_list *sounds)
{
    const struct trap *trap = tempting_trap(game, mouse);

    if (is_alert(game, mouse)) {
        take_fright(game, mouse, sounds);
    } else if (trap) {
        mouse->state = MOUSE_SNEAKING;
        mouse->target = trap->at;
        step(game, mouse, kitchen_tiles(game, SNEAK_SPEED) / TICKS_PER_SECOND);
    } else {
        mouse->state = MOUSE_SITTING;
    }
}

void kitchen_move_mice(struct kitchen *game, struct sound_list *sounds)
{
    for (struct mouse *mouse = game->mice; mouse < game->mice + game->mouse_count; mouse++) {
        switch (mouse->state) {
        case MOUSE_SITTING:
        case MOUSE_SNEAKING:
            idle(game, mouse, sounds);
            break;
        case MOUSE_STARTLED:
            if (count_down(&mouse->wait))
                kitchen_flee(game, mouse);
            break;
        case MOUSE_RUNNING:
            run(game, mouse);
            break;
        case MOUSE_PANTING:
        case MOUSE_DAZED:
            if (count_down(&mouse->wait))
                look(game, mouse);
            break;
        case MOUSE_HELD:
        case MOUSE_CAUGHT:
            break;
        }
    }
}
