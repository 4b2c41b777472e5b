/* How the pony gets round things, apples roll and sheep wander. */
#include "games/paddock/paddock.h"

#define MUD_SPEED 3.5f

/* Turns a step into something solid into a step round it, so that the pony never sticks. */
static struct vec skirt(const struct obstacle *obstacle, struct vec from, struct vec to,
                        struct vec goal)
{
    float reach = obstacle->radius + PONY_RADIUS;
    struct vec outward = vec_unit(vec_sub(from, obstacle->at));
    struct vec along = vec(-outward.y, outward.x);
    /* With the pointer on the thing itself, the pony settles at the nearest side. */
    bool passing = vec_distance(goal, obstacle->at) >= reach;
    float stride = vec_distance(from, to);

    if (passing)
        to = vec_add(from, vec_scale(along, copysignf(stride, vec_dot(along, vec_sub(to, from)))));
    return vec_add(obstacle->at, vec_polar(vec_angle(vec_sub(to, obstacle->at)), reach));
}

static void meet_obstacles(struct paddock *game, struct vec goal, struct sound_list *sounds)
{
    struct pony *pony = &game->pony;
    bool was_blocked = pony->blocked;
    bool was_muddy = pony->muddy;

    pony->blocked = pony->muddy = false;
    for (int i = 0; i < game->obstacle_count; i++) {
        struct obstacle *obstacle = &game->obstacles[i];

        if (!circles_overlap(pony->at, PONY_RADIUS, obstacle->at, obstacle->radius))
            continue;
        if (obstacle->kind == OBSTACLE_MUD) {
            pony->muddy = true;
            continue;
        }
        pony->at = skirt(obstacle, pony->before, pony->at, goal);
        pony->blocked = true;
        if (was_blocked || game->ticks - obstacle->bumped < SECONDS(0.5))
            continue;
        obstacle->bumped = game->ticks;
        effects_burst(&game->effects,
                      obstacle->kind == OBSTACLE_BALE ? "paddock/straw" : "common/puff",
                      obstacle->at, 6, 100);
        sound_play_pitched(sounds, "bump", obstacle->kind == OBSTACLE_SHEEP ? 5 : 0);
    }
    if (pony->muddy && !was_muddy)
        sound_play_pitched(sounds, "thud", -4);
}

void paddock_move_pony(struct paddock *game, const struct game_input *input,
                       struct sound_list *sounds)
{
    struct pony *pony = &game->pony;
    struct steering steering = game->tuning->steering;
    struct vec far_ahead = vec_add(pony->at, vec_scale(vec_unit(input->stick), 1000));

    if (pony->muddy)
        steering.top_speed = steering.key_speed = MUD_SPEED;
    pony->at = steer(pony->at, input, steering, paddock_run(game));
    face_travel(&pony->facing_left, pony->before, pony->at);
    meet_obstacles(game, input->pointing ? input->pointer : far_ahead, sounds);

    struct vec step = vec_limit(vec_sub(pony->at, pony->before), 15);

    if (game->ticks % 5 != 0 || vec_length(step) < 3)
        return;
    struct vec hooves = vec_sub(vec_offset(pony->at, 0, PONY_RADIUS), vec_scale(step, 3));

    if (pony->muddy)
        effects_burst(&game->effects, "paddock/splash", hooves, 3, 70);
    else
        effects_dust(&game->effects,
                     paddock_multiplier(game) > 1 ? "common/gold-spark" : "paddock/dust", hooves,
                     vec_scale(step, -3));
}

/* Off a surface that faces `outward`, unless it is already leaving. */
static struct vec bounce(struct vec velocity, struct vec outward)
{
    struct vec normal = vec_unit(outward);

    return vec_sub(velocity, vec_scale(normal, 2 * fminf(0, vec_dot(velocity, normal))));
}

static void roll(const struct paddock *game, struct apple *apple)
{
    struct vec next = vec_add(apple->at, apple->velocity);

    apple->at = box_clamp(paddock_run(game), next);
    apple->velocity = bounce(apple->velocity, vec_sub(apple->at, next));
    for (int i = 0; i < game->obstacle_count; i++) {
        const struct obstacle *obstacle = &game->obstacles[i];

        if (obstacle->kind != OBSTACLE_MUD &&
            circles_overlap(apple->at, APPLE_RADIUS, obstacle->at, obstacle->radius))
            apple->velocity = bounce(apple->velocity, vec_sub(apple->at, obstacle->at));
    }
    /* So that a good apple never hides a rotten one. */
    for (int i = 0; i < game->apple_count; i++) {
        const struct apple *other = &game->apples[i];

        if (other->value != 0 && circles_overlap(apple->at, APPLE_RADIUS, other->at, APPLE_RADIUS))
            apple->velocity = bounce(apple->velocity, vec_sub(apple->at, other->at));
    }
}

/* A sheep waits for the pony, and turns before it would close a lane. */
static void wander(struct paddock *game, struct obstacle *sheep)
{
    struct vec next = vec_add(sheep->at, sheep->velocity);

    if (circles_overlap(next, sheep->radius, game->pony.at, PONY_RADIUS))
        return;
    if (paddock_leaves_lanes(game, sheep, next))
        sheep->at = next;
    else
        sheep->velocity =
            vec_polar(vec_angle(sheep->velocity) + TURN * rng_between(&game->rng, 0.4f, 0.6f),
                      vec_length(sheep->velocity));
}

void paddock_move_others(struct paddock *game)
{
    for (struct apple *apple = game->apples; apple < game->apples + game->apple_count; apple++) {
        apple->before = apple->at;
        if (game->ticks >= apple->lands && !vec_is_zero(apple->velocity))
            roll(game, apple);
    }
    for (int i = 0; i < game->obstacle_count; i++) {
        game->obstacles[i].before = game->obstacles[i].at;
        if (game->obstacles[i].kind == OBSTACLE_SHEEP)
            wander(game, &game->obstacles[i]);
    }
}
