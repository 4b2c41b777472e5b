/* The cats, their yarn and their admiral. */
#include "games/figure.h"
#include "games/hud.h"
#include "games/sky/sky.h"
#include "scene/panel.h"

enum { BAR_HEIGHT = 46 };

static const struct {
    const char *flying[2], *throwing, *struck;
} looks[CAT_KINDS] = {
    [CAT_BALLOON] = { .flying = { "sky/balloon", "sky/balloon" } },
    [CAT_BIPLANE] = { .flying = { "sky/biplane-1", "sky/biplane-2" } },
    [CAT_BOMBER] = { { "sky/bomber", "sky/bomber" }, "sky/bomber-throwing", "sky/bomber-struck" },
    [CAT_ACE] = { { "sky/ace-1", "sky/ace-2" }, "sky/ace-throwing", "sky/ace-struck" },
};

static bool winds_up(int reload)
{
    return reload > 0 && reload <= WIND_UP_TICKS;
}

/* The ball swells where it will be let go, beside a "!". */
static void draw_wind_up(struct draw_list *list, struct box thrower, int reload)
{
    float age = (float)(WIND_UP_TICKS - reload);

    draw_posed(
        list, "sky/yarn", vec(thrower.centre.x, box_bottom(thrower)),
        (struct pose){ .scale = list->calm ? 1 : ceilf(4 * progress(age + 1, WIND_UP_TICKS)) / 4 });
    draw_posed(list, "common/alert", vec(box_right(thrower) + 22, thrower.centre.y - 20),
               (struct pose){ .scale = 0.7f * entrance(list, age) });
}

static void draw_bail_out(const struct cat *cat, struct draw_list *list)
{
    float age = draw_time(list, BAIL_OUT_TICKS - cat->bail_out + 1);
    float share = progress(age, BAIL_OUT_TICKS);

    draw_posed(list, "sky/parachute",
               vec_add(cat->at, vec_scale(vec(10 * wave(age, 1), 70 * share), flourish(list, 1))),
               (struct pose){ .scale = entrance(list, age), .fade = ease_in(share) });
    draw_posed(list, "sky/pow", cat->at,
               (struct pose){ .scale = age < 4 && !list->calm ? 0.7f : 1,
                              .fade = ease_in(progress(age, 12)) });
}

static void draw_cat(const struct cat *cat, float now, struct draw_list *list)
{
    float phase = cat->course.x / 300;
    float bank = clamp((cat->before.x - cat->at.x) / 2, -3, 3) + bob(now, phase);
    struct look look = { looks[cat->kind].flying[(int)now / 4 % 2], .tilt = 0.06f * roundf(bank),
                         .lift = -3 * bob(now, phase) };

    if (cat->flinch > 0)
        look = (struct look){ looks[cat->kind].struck, .squash = 0.12f };
    else if (winds_up(cat->reload))
        look = (struct look){ looks[cat->kind].throwing,
                              .squash = cat->reload < WIND_UP_TICKS / 2 ? 0.08f : 0 };

    struct figure figure = figure_of(list, look, draw_moving(list, cat->before, cat->at), false, 1);

    draw_figure(list, look.picture, figure);
    if (winds_up(cat->reload))
        draw_wind_up(list, (struct box){ figure.at, cat_box(cat).size }, cat->reload);
}

static const char *admiral_face(const struct boss *boss)
{
    if (boss->stage == BOSS_SINKING || boss->stagger > 0)
        return "sky/admiral-dazed";
    if (boss->stage == BOSS_ARRIVING || winds_up(boss->reload))
        return "sky/admiral-roaring";
    return "sky/admiral";
}

static void draw_boss(const struct boss *boss, float now, struct draw_list *list)
{
    static const char *const hulls[BOSS_PHASES] = { "sky/airship", "sky/airship-patched",
                                                    "sky/airship-wrecked" };
    struct vec at = vec_offset(draw_moving(list, boss->before, boss->at), 0, 4 * bob(now, 0));
    bool sinking = boss->stage == BOSS_SINKING;
    struct pose pose = {
        .mirror = cosf(boss->swing) < 0,
        .fade = sinking ? 1 - progress((float)boss->sink, SECONDS(0.4)) : 0,
    };
    float jolt = sinking || boss->stagger > 0 ? 5 * wave(now, 3) : 0;

    at = vec_offset(at, jolt, flourish(list, -0.25f * (float)boss->flinch));
    draw_posed(list, admiral_face(boss), vec_offset(at, 0, 3 * bob(now, 0.2f) - 96), pose);
    for (int side = -1; side <= 1; side += 2)
        draw_posed(list, (int)now / 4 % 2 ? "sky/engine-1" : "sky/engine-2",
                   vec_offset(at, 72 * (float)side, 64), pose);
    draw_posed(list, hulls[boss_phase(boss)], at, pose);
    if (boss->stage == BOSS_FIGHTING && boss->stagger == 0 && winds_up(boss->reload))
        draw_wind_up(list, (struct box){ at, boss_box(boss).size }, boss->reload);
}

void sky_draw_foes(const struct sky *game, float now, struct draw_list *list)
{
    for (const struct cat *cat = game->cats; cat < game->cats + MAX_CATS; cat++)
        if (cat->bail_out > 0)
            draw_bail_out(cat, list);
    if (game->boss.stage != BOSS_AWAY)
        draw_boss(&game->boss, now, list);
    for (const struct cat *cat = game->cats; cat < game->cats + MAX_CATS; cat++)
        if (cat->health > 0)
            draw_cat(cat, now, list);
}

void sky_draw_yarn(const struct sky *game, float now, struct draw_list *list)
{
    for (int i = 0; i < MAX_YARN; i++) {
        const struct shot *yarn = &game->yarn[i];

        if (yarn->flying)
            draw_posed(list, "sky/yarn", draw_moving(list, yarn->before, yarn->at),
                       (struct pose){
                           .angle = flourish(list, (float)(((int)now / 5 + i) % 12) * TURN / 12) });
    }
}

/* Between the counters, marked off in phases. */
void sky_draw_boss_health(const struct boss *boss, struct draw_list *list)
{
    struct box panel = box_at(vec(list->field.x / 2 + 14, 44), list->field.x * 0.36f, BAR_HEIGHT);
    struct box bar = box_edges(box_left(panel) + 34, box_top(panel) + 13, box_right(panel) - 18,
                               box_bottom(panel) - 16);

    draw_panel(list, panel, BAR_HEIGHT / 2.0f);
    draw_gauge(list, bar, (float)boss->health / (float)boss->full_health, COLOR_RED);
    for (int phase = 1; phase < BOSS_PHASES; phase++)
        draw_fill(list,
                  box_at(vec(box_left(bar) + bar.size.x * (float)phase / BOSS_PHASES, bar.centre.y),
                         4, bar.size.y),
                  COLOR_CREAM);
    draw_posed(list, "sky/admiral", vec(box_left(panel), panel.centre.y - 6),
               (struct pose){ .scale = 0.5f });
}
