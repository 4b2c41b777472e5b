/* The bot pictures a few short runs, with the cats coming after it, and takes the safest. */
#include "games/bot.h"
#include "games/chase/chase.h"

enum { HEADINGS = 28, WALL_MARGIN = 150 };

/* How each skill imagines a run. */
static const struct foresight {
    float pace;     /* units a tick */
    int steps;      /* the moments that it pictures, */
    int step_ticks; /* and the time between them */
    float berth;    /* the gap to a cat that makes it nervous */
} foresights[] = {
    [BOT_NOVICE] = { .pace = 8, .steps = 4, .step_ticks = 8, .berth = 25 },
    [BOT_EXPERT] = { .pace = 18, .steps = 7, .step_ticks = 6, .berth = 14 },
};

/* What one cat threatens on a run to `place`: a brush on the way, and being near at the end. */
static float threat(const struct chase *game, const struct cat *cat, struct vec place,
                    struct foresight foresight)
{
    bool pouncing = cat->mood == CAT_CROUCHING || cat->mood == CAT_POUNCING;
    float ticks = (float)foresight.step_ticks;
    float stride = cat->mood == CAT_HUNTING ? chase_cat_speed(game) * ticks : 0;
    struct vec mouse = game->mouse.at;
    struct vec hunter = cat->at;
    float worst = 0;

    for (int step = 0; step < foresight.steps; step++) {
        struct vec apart = vec_sub(mouse, hunter);

        mouse = vec_toward(mouse, place, foresight.pace * ticks);
        hunter = vec_toward(hunter, mouse, stride);
        struct vec later = vec_sub(mouse, hunter);
        float gap = path_distance(vec_lerp(apart, later, 0.2f), later, vec(0, 0));

        if (pouncing && (step > 1 || cat->mood == CAT_POUNCING))
            gap = fminf(gap, path_distance(cat->at, cat->goal, mouse));
        /* What is further off in time can still be dodged. */
        worst = fmaxf(worst,
                      expf((2 * game->tuning->radius - gap) / foresight.berth) / (float)(1 + step));
    }
    return 1000 * worst + 400 * expf(-vec_distance(mouse, hunter) / 250);
}

static float appeal(const struct chase *game, struct vec place, struct foresight foresight)
{
    struct vec outside = vec_sub(place, box_clamp(box_grow(game->floor, -WALL_MARGIN), place));
    /* A corner, with two walls, is much worse than one wall. */
    float worth = -0.7f * vec_length(outside) - 0.008f * fabsf(outside.x * outside.y);

    for (const struct cat *cat = game->cats; cat < game->cats + MAX_CATS; cat++)
        if (cat->mood != CAT_ABSENT)
            worth -= threat(game, cat, place, foresight) * (cat_is_dangerous(cat) ? 1 : 0.3f);
    if (chase_has_cheese(game))
        worth -= 0.3f * vec_distance(place, game->cheese.at);
    return worth - 0.03f * vec_distance(place, game->mouse.at);
}

static struct vec safest_place(const struct chase *game, struct bot *bot)
{
    struct foresight foresight = foresights[bot->skill];
    float reach = foresight.pace * (float)(foresight.step_ticks * foresight.steps);
    float first_heading = rng_between(&bot->rng, 0, TURN);
    struct vec best = chase_has_cheese(game) ? game->cheese.at : game->mouse.at;
    float best_appeal = appeal(game, best, foresight);

    for (int i = 0; i < HEADINGS; i++) {
        struct vec run = vec_polar(first_heading + (float)i * TURN / HEADINGS,
                                   reach * rng_between(&bot->rng, 0.15f, 1));
        struct vec place = box_clamp(game->floor, vec_add(game->mouse.at, run));
        float worth = appeal(game, place, foresight);

        if (worth > best_appeal) {
            best = place;
            best_appeal = worth;
        }
    }
    return best;
}

void chase_bot(const void *state, struct bot *bot, struct game_input *input)
{
    const struct chase *game = state;

    if (bot_thinks(bot))
        bot_aim(bot, safest_place(game, bot));
    bot_point(bot, game->field, input);
}
