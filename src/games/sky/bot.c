/*
 * Lines up under a cat or goes for a gift, by whichever of a few moves stays
 * clear of what it can see coming. The novice minds only what is close.
 */
#include "games/bot.h"

#include "games/sky/sky.h"

enum { MAX_THREATS = MAX_YARN + MAX_CATS + 1, GLANCE_TICKS = 5, DIRECTIONS = 8 };

static const struct outlook {
    float sight;   /* units from the plane */
    int foresight; /* ticks */
    float berth;   /* the room that it likes to leave */
} outlooks[] = {
    [BOT_NOVICE] = { .sight = 230, .foresight = 35, .berth = 20 },
    [BOT_EXPERT] = { .sight = 520, .foresight = 40, .berth = 30 },
};

struct threats {
    int count;
    struct threat {
        struct box box;
        struct vec velocity;
    } list[MAX_THREATS];
};

static void notice(struct threats *threats, struct vec plane, float sight, struct threat threat)
{
    if (circle_overlaps_box(plane, sight, threat.box))
        threats->list[threats->count++] = threat;
}

static void look_round(const struct sky *game, float sight, struct threats *threats)
{
    struct vec plane = game->plane.at;
    const struct boss *boss = &game->boss;

    threats->count = 0;
    for (const struct shot *yarn = game->yarn; yarn < game->yarn + MAX_YARN; yarn++)
        if (yarn->flying)
            notice(threats, plane, sight,
                   (struct threat){ box_at(yarn->at, 2 * YARN_RADIUS, 2 * YARN_RADIUS),
                                    yarn->velocity });
    for (const struct cat *cat = game->cats; cat < game->cats + MAX_CATS; cat++)
        if (cat->health > 0)
            notice(threats, plane, sight,
                   (struct threat){ cat_box(cat), vec_sub(cat->at, cat->before) });
    if (boss->stage == BOSS_FIGHTING)
        notice(threats, plane, sight,
               (struct threat){ boss_box(boss), vec_sub(boss->at, boss->before) });
}

/* Where it would be if nothing were in the way. */
static struct vec wish(const struct sky *game)
{
    struct vec plane = game->plane.at;
    struct vec best = vec(game->field.x / 2, game->field.y - 110);
    float nearest = INFINITY;

    for (const struct gift *gift = game->gifts; gift < game->gifts + MAX_GIFTS; gift++)
        if (gift->kind != GIFT_NONE && gift->at.y > best.y - 170 &&
            fabsf(gift->at.x - plane.x) < 400)
            return vec_offset(gift->at, 0, 30);
    if (game->boss.stage == BOSS_FIGHTING)
        return vec(game->boss.at.x + 40 * (game->boss.at.x - game->boss.before.x), best.y);
    for (const struct cat *cat = game->cats; cat < game->cats + MAX_CATS; cat++) {
        float lead = cat->at.x + 25 * (cat->at.x - cat->before.x);
        float effort = fabsf(lead - plane.x) - cat->at.y / 2;

        if (cat->health > 0 && cat->at.y > 0 && cat->at.y < plane.y - 150 && effort < nearest) {
            nearest = effort;
            best.x = lead;
        }
    }
    return best;
}

/* How badly pointing at `goal` would go. What would happen sooner counts for more. */
static float risk(const struct sky *game, const struct threats *threats,
                  const struct outlook *outlook, struct vec goal)
{
    float closing = fminf(0.5f, (float)GLANCE_TICKS / (float)game->follow);
    struct vec plane = game->plane.at;
    float sum = 0;

    for (int time = GLANCE_TICKS; time <= outlook->foresight; time += GLANCE_TICKS) {
        plane = vec_lerp(plane, goal, time == GLANCE_TICKS ? closing / 2 : closing);
        for (const struct threat *it = threats->list; it < threats->list + threats->count; it++) {
            struct vec gap =
                vec_sub(vec_add(it->box.centre, vec_scale(it->velocity, (float)time)), plane);
            float across = fabsf(gap.x) - it->box.size.x / 2;
            float along = fabsf(gap.y) - it->box.size.y / 2;
            float room = (across > along ? across : along) - PLANE_RADIUS;

            if (room < outlook->berth)
                sum += (outlook->berth - room) * 400 / (float)(time + 10);
        }
    }
    return sum;
}

static struct vec choose_goal(const struct sky *game, const struct bot *bot)
{
    const struct outlook *outlook = &outlooks[bot->skill];
    struct box airspace = sky_airspace(game);
    struct vec plane = game->plane.at;
    struct vec wanted = wish(game);
    struct threats threats;

    /* The expert knows that the plane lags, and points beyond where it wants to be. */
    if (bot->skill == BOT_EXPERT)
        wanted.x += (wanted.x - plane.x) * fminf(1, (float)(game->follow - 1) / 30);
    wanted = box_clamp(airspace, wanted);
    look_round(game, outlook->sight, &threats);

    struct vec best = wanted;
    float least = risk(game, &threats, outlook, wanted);

    for (int move = 0; move <= 2 * DIRECTIONS && least > 0; move++) {
        int ring = (move + DIRECTIONS - 1) / DIRECTIONS;
        struct vec step = vec_polar((float)move * TURN / DIRECTIONS, 120 * (float)ring);
        struct vec goal = box_clamp(airspace, vec_add(plane, step));
        float cost = risk(game, &threats, outlook, goal) + vec_distance(goal, wanted) / 4 +
                     vec_distance(goal, bot->hand) / 4;

        if (cost < least) {
            least = cost;
            best = goal;
        }
    }
    return best;
}

void sky_bot(const void *state, struct bot *bot, struct game_input *input)
{
    const struct sky *game = state;

    if (bot_thinks(bot))
        bot_aim(bot, choose_goal(game, bot));
    bot_point(bot, game->field, input);
}
