/* These answer once the change is on disk, and the next best scores have moved up. */
#include <stdlib.h>
#include <string.h>

#include "daemon/commands/commands.h"
#include "daemon/words.h"
#include "store/moderation.h"

static bool changed(struct call *call)
{
    call->slow = call_await_disk;
    return true;
}

bool command_hide(struct call *call)
{
    const char *word = call->arguments[0];

    if (word[strspn(word, "0123456789")] ||
        !store_hide_score(call->daemon->store, strtoll(word, NULL, 10)))
        return error_set(call->err, "no table has a score '%.40s'; expected an id from `scores`",
                         word);
    return changed(call);
}

bool command_reset_scores(struct call *call)
{
    const char *names[GAME_COUNT + 2] = { [GAME_COUNT] = "all" };
    int game;

    memcpy(names, game_ids, GAME_COUNT * sizeof(*names));
    if (!word_choice(call->arguments[0], "game", names, &game, call->err))
        return false;
    store_reset_scores(call->daemon->store, game_ids[game]);
    return changed(call);
}

bool command_undo(struct call *call)
{
    if (!store_undo_moderation(call->daemon->store))
        return error_set(call->err, "there is no hide or reset-scores to take back");
    return changed(call);
}
