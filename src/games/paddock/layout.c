/* Where the fence stands, and what each paddock holds. */
#include "games/paddock/paddock.h"

enum {
    APPLE_SPACING = 125, /* room to eat one apple without brushing the next */
    PONY_SPACING = 150,
    FULL_PEN_AREA = 480000, /* of a 16:9 field; a smaller pen holds fewer hazards */
    PLACING_TRIES = 60,
    FALL_STAGGER = 2, /* ticks between apples */
};

/* Always the same 15 points, so that no score is down to luck. */
static const int VALUES[GOOD_APPLES] = { 1, 2, 3, 1, 2, 1, 2, 3 };

/* In the order that they join, with the step of difficulty that brings each. */
static const struct {
    enum obstacle_kind kind;
    float radius;
    int step;
} OBSTACLES[MAX_OBSTACLES] = {
    { OBSTACLE_BALE, 44, 1 },
    { OBSTACLE_SHEEP, 42, 3 },
    { OBSTACLE_MUD, 52, 5 },
    { OBSTACLE_BALE, 44, 7 },
};

struct box paddock_pen(struct vec field)
{
    float side = field.x >= 1100 ? 92 : 44;

    return box_edges(side, field.y >= 1100 ? 290 : 200, field.x - side, field.y - 72);
}

bool paddock_leaves_lanes(const struct paddock *game, const struct obstacle *obstacle,
                          struct vec at)
{
    float reach = obstacle->radius + 2 * PONY_RADIUS + 4;

    for (const struct obstacle *other = game->obstacles;
         other < game->obstacles + game->obstacle_count; other++)
        if (other != obstacle && circles_overlap(at, reach, other->at, other->radius))
            return false;
    return box_contains(box_grow(game->pen, -reach), at);
}

static struct vec random_velocity(struct paddock *game, float speed)
{
    return vec_polar(rng_between(&game->rng, 0, TURN), speed);
}

/* A crowded pen goes without. */
static void add_obstacle(struct paddock *game, enum obstacle_kind kind, float radius)
{
    struct obstacle obstacle = { .kind = kind, .radius = radius, .bumped = game->ticks };

    if (kind == OBSTACLE_SHEEP)
        obstacle.velocity = random_velocity(game, 0.9f);
    for (int tries = 0; tries < PLACING_TRIES; tries++) {
        obstacle.at = obstacle.before = rng_point(&game->rng, game->pen);
        if (paddock_leaves_lanes(game, &obstacle, obstacle.at) &&
            vec_distance(obstacle.at, game->pony.at) > PONY_SPACING) {
            game->obstacles[game->obstacle_count++] = obstacle;
            return;
        }
    }
}

/* By how much a place clears everything else; negative when it is crowded. */
static float room_at(const struct paddock *game, struct vec at)
{
    float room = vec_distance(at, game->pony.at) - PONY_SPACING;

    for (int i = 0; i < game->apple_count; i++)
        room = fminf(room, vec_distance(at, game->apples[i].at) - APPLE_SPACING);
    for (int i = 0; i < game->obstacle_count; i++)
        room = fminf(room, vec_distance(at, game->obstacles[i].at) - APPLE_SPACING);
    return room;
}

static void add_apple(struct paddock *game, int value, float speed)
{
    struct box grass = paddock_run(game);
    struct apple apple = { .value = value, .velocity = random_velocity(game, speed) };
    float best_room = -INFINITY;

    for (int tries = 0; tries < PLACING_TRIES && best_room < 0; tries++) {
        struct vec at = rng_point(&game->rng, grass);
        float room = room_at(game, at);

        if (room > best_room) {
            apple.at = apple.before = at;
            best_room = room;
        }
    }
    /* The first paddock is on show during the countdown, so its apples are already down. */
    apple.lands = game->ticks == 0
                      ? -SECONDS(1)
                      : game->ticks + APPLE_FALL_TICKS + FALL_STAGGER * game->apple_count;
    apple.harmful = game->ticks == 0;
    game->apples[game->apple_count++] = apple;
}

void paddock_lay_out(struct paddock *game)
{
    float share = fminf(1, game->pen.size.x * game->pen.size.y / FULL_PEN_AREA);
    int step = (int)ceilf((float)(game->level - 1) * game->tuning->growth);
    int rotten = min_int(1 + (step + 1) / 2, (int)ceilf(MAX_ROTTEN * share));
    int rolling = step - 1;
    int rolling_rotten = (step - 4) / 2;
    float speed = game->tuning->roll_speed * fminf(2, 1 + 0.05f * (float)step);

    game->laid_out = game->ticks;
    game->apple_count = game->obstacle_count = 0;
    for (int i = 0; i < (int)(MAX_OBSTACLES * share) && OBSTACLES[i].step <= step; i++)
        add_obstacle(game, OBSTACLES[i].kind, OBSTACLES[i].radius);
    for (int i = 0; i < rotten; i++)
        add_apple(game, ROTTEN_VALUE, i < rolling_rotten ? speed * 0.6f : 0);
    for (int i = 0; i < GOOD_APPLES; i++)
        add_apple(game, VALUES[i], GOOD_APPLES - i <= rolling ? speed : 0);
}
