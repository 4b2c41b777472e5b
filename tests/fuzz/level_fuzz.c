/* The input is a kitchen level. One that is accepted must also play and draw. */
#include <stdlib.h>
#include <string.h>

#include "fuzz/fuzz.h"
#include "games/bot.h"

extern const struct game game_kitchen;

static void play(const struct game *game, const void *levels)
{
    static struct draw_list frame;
    struct game_setup setup = { .field = { 1280, 720 }, .level = 1, .levels = levels };
    void *state = allocate(1, game->state_size);

    game->start(state, &setup);

    struct bot bot = bot_create(BOT_EXPERT, 1, game->status(state).avatar);

    for (int tick = 0; tick < SECONDS(5); tick++) {
        struct game_input input = { 0 };
        struct sound_list sounds = { 0 };

        game->bot(state, &bot, &input);
        game->tick(state, &input, &sounds);
    }
    draw_begin(&frame, setup.field, 0);
    game->draw(state, &frame);

    struct vec avatar = game->status(state).avatar;

    assert(avatar.x >= 0 && avatar.x <= setup.field.x);
    assert(avatar.y >= 0 && avatar.y <= setup.field.y);
    free(state);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const struct game *game = &game_kitchen;
    char *levels = allocate(game->level_count, game->level_size);
    char *text = fuzz_text(data, size);
    struct error err = { "" };

    if (game->parse_level(text, levels, &err)) {
        for (int i = 1; i < game->level_count; i++)
            memcpy(levels + i * game->level_size, levels, game->level_size);
        play(game, levels);
    } else {
        assert(*err.message);
    }
    free(text);
    free(levels);
    return 0;
}
