/* The bot pictures a few short runs, with the cats coming after it, and takes the safest. */
#include "games/bot.h"
#include "games/chase/chase.h"

enum { HEADINGS = 14, STEPS = 6, AMPLE_ROOM = 220 };

/* How each skill imagines a run. */
static const struct foresight {
    float pace;     /* units a tick */
    int step_ticks; /* between the moments that it pictures */
} foresights[] = {
    [BOT_NOVICE] = { .pace = 8, .step_ticks = 7 },
    [BOT_EXPERT] = { .pace = 16, .step_ticks = 5 },
};

/* The least gap between the mouse and one cat, on a run to `place`. */
static float room_from(const struct chase *game, const struct cat *cat, struct vec place,
                       struct foresight foresight)
{
    bool pouncing = cat->mood == CAT_CROUCHING || cat->mood == CAT_POUNCING;
    float ticks = (float)foresight.step_ticks;
    float stride = cat->mood == CAT_HUNTING ? chase_cat_speed(game) * ticks : 0;
    struct vec mouse = game->mouse.at;
    struct vec hunter = cat->at;
    float least = AMPLE_ROOM;

    for (int step = 0; step < STEPS; step++) {
        mouse = vec_toward(mouse, place, foresight.pace * ticks);
        hunter = vec_toward(hunter, mouse, stride);
        float gap =
            pouncing ? path_distance(cat->at, cat->goal, mouse) : vec_distance(hunter, mouse);

        /* What is further off in time can still be dodged. */
        least = fminf(least, gap - 2 * game->tuning->radius + 8 * (float)step);
    }
    return least;
}

static float appeal(const struct chase *game, struct vec place, struct foresight foresight)
{
    struct vec inside = box_clamp(box_grow(game->floor, -130), place);
    float worth = -0.25f * vec_distance(place, inside);

    for (const struct cat *cat = game->cats; cat < game->cats + MAX_CATS; cat++) {
        if (!cat_is_dangerous(cat) && cat->mood != CAT_PEEKING && cat->mood != CAT_FLEEING)
            continue;
        float closeness = AMPLE_ROOM - room_from(game, cat, place, foresight);

        worth -= powf(closeness / 100, 4) * (cat->mood == CAT_FLEEING ? 5 : 25);
    }
    if (chase_has_cheese(game))
        worth -= 0.4f * vec_distance(place, game->cheese.at);
    return worth - 0.03f * vec_distance(place, game->mouse.at);
}

static struct vec safest_place(const struct chase *game, struct bot *bot)
{
    struct foresight foresight = foresights[bot->skill];
    float reach = foresight.pace * (float)(foresight.step_ticks * STEPS);
    float first_heading = rng_between(&bot->rng, 0, TURN);
    struct vec best = chase_has_cheese(game) ? game->cheese.at : game->mouse.at;
    float best_appeal = appeal(game, best, foresight);

    for (int i = 0; i < 2 * HEADINGS; i++) {
        struct vec run =
            vec_polar(first_heading + (float)i * TURN / (2 * HEADINGS), i % 2 ? reach : reach / 2);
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
