#include "kiosk/round.h"

#include <stdlib.h>
#include <string.h>

#include "games/list.h"

void round_init(struct round *round)
{
    size_t largest = 0;

    for (const struct game *const *game = games; *game; game++)
        if ((*game)->state_size > largest)
            largest = (*game)->state_size;
    *round = (struct round){ .state = allocate(1, largest) };
}

void round_free(struct round *round)
{
    free(round->state);
}

void round_start(struct round *round, const struct game *game, struct game_setup setup)
{
    *round = (struct round){ .game = game, .setup = setup, .state = round->state };
    memset(round->state, 0, game->state_size);
    game->start(round->state, &round->setup);
    round->status = game->status(round->state);
}

bool round_is_due(struct round *round)
{
    round->resting = round->slow && !round->resting;
    round->ticks += round->resting && !round->status.ending;
    round->moving = true;
    return !round->resting;
}

void round_tick(struct round *round, struct game_input input, enum bot_skill skill,
                struct sound_list *sounds)
{
    if (round->bot.skill != skill)
        round->bot = bot_create(skill, round->setup.seed, round->status.avatar);
    if (skill != BOT_OFF && !round->status.ending) {
        input = (struct game_input){ 0 };
        round->game->bot(round->state, &round->bot, &input);
        round->bot_played = true;
    }
    round->ticks += !round->status.ending;
    round->game->tick(round->state, &input, sounds);
    round->status = round->game->status(round->state);
    round->moving = true;
}

static void draw_hitboxes(const struct round *round, struct draw_list *list)
{
    struct thing_list things;

    things.count = 0;
    round->game->things(round->state, &things);
    for (const struct thing *thing = things.things; thing < things.things + things.count; thing++) {
        color tint = strcmp(thing->kind, "player") == 0 ? 0x80ff0000 : 0x800000ff;

        if (thing->radius > 0)
            draw_disc(list, thing->at, thing->radius, tint);
        else
            draw_fill(list, (struct box){ thing->at, thing->size }, tint);
    }
}

void round_draw(const struct round *round, bool hitboxes, struct draw_list *list)
{
    float lag = list->lag;

    /* Gliding between the last two ticks of a paused game would make it shiver. */
    if (!round->moving)
        list->lag = 0;
    else if (round->slow)
        list->lag = (lag + (round->resting ? 0.0f : 1.0f)) / 2;
    round->game->draw(round->state, list);
    list->lag = lag;
    if (hitboxes)
        draw_hitboxes(round, list);
}
