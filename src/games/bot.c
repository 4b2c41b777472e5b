#include "games/bot.h"

const char *const bot_skill_names[] = { "off", "novice", "expert", NULL };

static const struct {
    int reaction;     /* ticks */
    float miss;       /* units */
    float hand_speed; /* units a tick */
} skills[] = {
    [BOT_NOVICE] = { .reaction = SECONDS(0.45), .miss = 30, .hand_speed = 8 },
    [BOT_EXPERT] = { .reaction = SECONDS(0.12), .miss = 4, .hand_speed = 18 },
};

struct bot bot_create(enum bot_skill skill, uint64_t seed, struct vec avatar)
{
    return (struct bot){ .skill = skill, .rng = rng_seed(~seed), .hand = avatar, .goal = avatar };
}

bool bot_thinks(struct bot *bot)
{
    int reaction = skills[bot->skill].reaction;

    if (--bot->until_thought > 0)
        return false;
    bot->until_thought = reaction * 3 / 4 + rng_below(&bot->rng, reaction / 2 + 1);
    return true;
}

void bot_aim(struct bot *bot, struct vec place)
{
    float spread = 2 * skills[bot->skill].miss;

    bot->goal = rng_point(&bot->rng, box_at(place, spread, spread));
}

void bot_point(struct bot *bot, struct vec field, struct game_input *input)
{
    bot->hand = vec_toward(bot->hand, bot->goal, skills[bot->skill].hand_speed);
    bot->hand = box_clamp(box_of(field), bot->hand);
    input->pointing = true;
    input->pointer = bot->hand;
}
