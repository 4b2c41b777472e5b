#include "support/probe.h"

#include <string.h>

const struct vec FIELDS[4] = { { 1280, 720 }, { 720, 720 }, { 1680, 720 }, { 720, 1680 } };

void match_repeat(struct match *match, struct game_input input, int ticks)
{
    while (ticks-- > 0)
        match_tick(match, input);
}

void match_wait(struct match *match, int ticks)
{
    match_repeat(match, (struct game_input){ 0 }, ticks);
}

static const struct thing_list *things_of_kind(const struct match *match, const char *kind)
{
    static struct thing_list list;
    int kept = 0;

    list.count = 0;
    match->game->things(match->state, &list);
    for (int i = 0; i < list.count; i++)
        if (strcmp(list.things[i].kind, kind) == 0)
            list.things[kept++] = list.things[i];
    list.count = kept;
    return &list;
}

struct thing match_find(const struct match *match, const char *kind)
{
    const struct thing_list *list = things_of_kind(match, kind);

    return list->count > 0 ? list->things[0] : (struct thing){ 0 };
}

int match_count(const struct match *match, const char *kind)
{
    return things_of_kind(match, kind)->count;
}

bool match_heard(const struct match *match, const char *sound)
{
    for (int i = 0; i < match->sounds.count; i++)
        if (strcmp(match->sounds.cues[i].name, sound) == 0)
            return true;
    return false;
}

const struct draw_list *match_draw(const struct match *match)
{
    static struct draw_list list;

    draw_begin(&list, match->setup.field, 0);
    list.calm = match->calm;
    match->game->draw(match->state, &list);
    return &list;
}

bool match_shows(const struct match *match, const char *name)
{
    const struct draw_list *list = match_draw(match);

    for (const struct draw_item *item = list->items; item < list->items + list->count; item++)
        if ((item->kind == DRAW_PICTURE && strcmp(item->picture.name, name) == 0) ||
            (item->kind == DRAW_TEXT && strcmp(draw_item_text(list, item), name) == 0))
            return true;
    return false;
}
