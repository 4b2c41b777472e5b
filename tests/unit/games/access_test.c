/* What visitors need of every game: words that can be read, and motion that can be stilled. */
#include "games/effects.h"
#include "games/list.h"
#include "scene/palette.h"
#include "support/probe.h"
#include "support/test.h"

static struct match begin(const struct game *game, int level)
{
    return match_start(
        game, (struct game_setup){ 2, .difficulty = DIFFICULTY_NORMAL, .level = level, .best = 3 });
}

/* Outlined text stands on ink, and the rest on a cream panel. */
static void assert_legible(const struct draw_list *list)
{
    for (const struct draw_item *item = list->items; item < list->items + list->count; item++) {
        if (item->kind != DRAW_TEXT)
            continue;
        struct text_style style = item->text.style;
        struct box widest = box_at(item->box.centre, style.max_width, 0);

        if (color_contrast(style.fill, style.outlined ? COLOR_INK : COLOR_CREAM) < 4.5f)
            fail_msg("\"%s\" is too faint", draw_item_text(list, item));
        if (style.max_width == 0 || box_left(widest) < 0 || box_right(widest) > list->field.x)
            fail_msg("\"%s\" might not fit", draw_item_text(list, item));
    }
}

TEST(all_text_has_a_contrast_of_4_5_and_a_width_that_keeps_it_on_the_field)
{
    for (const struct game *const *game = games; *game; game++) {
        struct match match = begin(*game, 3);

        while (!match_status(&match).ending) {
            match_tick(&match, match_input(&match, STRATEGY_NOVICE));
            if (match.ticks % 10 == 0)
                assert_legible(match_draw(&match));
        }
        match_free(&match);
    }
}

struct moment {
    struct draw_list frame;
    struct thing_list things;
};

static void capture(struct moment *moment, const struct match *match)
{
    moment->frame = *match_draw(match);
    moment->things.count = 0;
    match->game->things(match->state, &moment->things);
}

/* Whether the rules have moved something near a place. */
static bool is_astir(const struct moment *was, const struct moment *now, struct vec place)
{
    const float reach = 200;

    for (int i = 0; i < now->things.count; i++) {
        struct vec at = now->things.things[i].at;

        if (vec_distance(at, was->things.things[i].at) > 0 && vec_distance(at, place) < reach)
            return true;
    }
    return false;
}

/* Whether a picture is squashed, or has crept, grown or turned where nothing is astir. */
static bool fidgets(const struct moment *was, const struct moment *now)
{
    if (was->frame.count != now->frame.count || was->things.count != now->things.count)
        return false;
    for (int i = 0; i < now->frame.count; i++) {
        const struct draw_item *a = &was->frame.items[i];
        const struct draw_item *b = &now->frame.items[i];
        float step = vec_distance(a->box.centre, b->box.centre);

        /* After a long step, it is another of the same picture. */
        if (a->kind != DRAW_PICTURE || b->kind != DRAW_PICTURE ||
            a->picture.name != b->picture.name || step > 10)
            continue;
        /* The rules move the airship even as it arrives and sinks, when it is not a thing. */
        if (strstr(b->picture.name, "sky/admiral") || strstr(b->picture.name, "sky/engine") ||
            strstr(b->picture.name, "sky/airship"))
            continue;
        bool changed = step > 0 || a->picture.pose.scale != b->picture.pose.scale ||
                       a->picture.pose.angle != b->picture.pose.angle;

        if (b->picture.pose.squash != 0 || (changed && !is_astir(was, now, b->box.centre)))
            return true;
    }
    return false;
}

static int count_fidgety_frames(const struct game *game, int level, bool calm)
{
    static struct moment moments[2];
    struct match match = begin(game, level);
    int count = 0;

    match.calm = calm;
    capture(&moments[0], &match);
    while (match.ticks < SECONDS(40)) {
        match_tick(&match, match_input(&match, STRATEGY_NOVICE));
        capture(&moments[match.ticks % 2], &match);
        count += fidgets(&moments[(match.ticks + 1) % 2], &moments[match.ticks % 2]);
    }
    match_free(&match);
    return count;
}

TEST(in_a_calm_frame_only_what_the_rules_move_moves)
{
    for (const struct game *const *game = games; *game; game++) {
        assert_true(count_fidgety_frames(*game, 1, false) > SECONDS(5));
        /* Now and then a picture takes the place of a nearby twin, and seems to creep. */
        for (int level = 1; level <= 7; level += 3)
            assert_in_range(count_fidgety_frames(*game, level, true), 0, 2);
    }
}

TEST(a_calm_frame_shows_a_fifth_of_the_particles_and_keeps_words_still)
{
    static struct draw_list list;
    struct effects effects = { 0 };
    struct vec places[2];

    effects_burst(&effects, "common/puff", vec(600, 400), MAX_PARTICLES, 100);
    effects_number(&effects, vec(600, 400), 1, COLOR_GOLD);
    for (int i = 0; i < 2; i++) {
        effects_tick(&effects);
        draw_begin(&list, FIELDS[0], 0);
        list.calm = true;
        effects_draw(&effects, &list);
        assert_int_equal(list.count, MAX_PARTICLES / 5 + 1);
        places[i] = list.items[list.count - 1].box.centre;
    }
    assert_near(vec_distance(places[0], places[1]), 0, 0);
}
