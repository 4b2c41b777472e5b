/* The top of the screen: the counters, the rage meter, and the chef at his hatch. */
#include "games/figure.h"
#include "games/hud.h"
#include "games/kitchen/draw.h"
#include "scene/panel.h"

enum {
    ONE_ROW_HEIGHT = 146,
    TWO_ROW_HEIGHT = 228,
    PANEL_HEIGHT = 76,
    MOST_PANEL_WIDTH = 760,
    RELIEF_TICKS = SECONDS(0.6),
};

static const struct {
    const char *picture;
    float hertz, sway, hop;
} moods[CHEF_MOODS] = {
    [CHEF_CALM] = { "kitchen/chef-calm", 0.5f, 0.04f, 0 },
    [CHEF_WARY] = { "kitchen/chef-wary", 0.8f, 0.02f, 0 },
    [CHEF_CROSS] = { "kitchen/chef-cross", 1.2f, 0.02f, 2 },
    [CHEF_ANGRY] = { "kitchen/chef-angry", 1.8f, 0.04f, 4 },
    [CHEF_FURIOUS] = { "kitchen/chef-furious", 2.5f, 0.08f, 7 },
};

enum chef_mood kitchen_chef_mood(const struct kitchen *game)
{
    return min_int(game->rage * CHEF_MOODS / game->patience, CHEF_FURIOUS);
}

/* A tall field has height to spare, so its meter goes under the counters. */
static bool has_one_row(struct vec field)
{
    return field.x >= field.y;
}

float kitchen_meter_height(struct vec field)
{
    return has_one_row(field) ? ONE_ROW_HEIGHT : TWO_ROW_HEIGHT;
}

static struct box meter_panel(struct vec field)
{
    /* The badge hangs over its left end, and the chef's hatch over its right. */
    float left = box_right(hud_side_panel(field, ALIGN_LEFT)) + 58;
    float right = box_left(hud_side_panel(field, ALIGN_RIGHT)) - 96;

    if (!has_one_row(field))
        return box_edges(54, 110, field.x - 110, 110 + PANEL_HEIGHT);
    return box_at(vec((left + right) / 2, 54), fminf(right - left, MOST_PANEL_WIDTH), PANEL_HEIGHT);
}

static void draw_heat(struct draw_list *list, struct box tube, float share, color plain)
{
    struct box inside = box_grow(tube, -4);

    draw_clip(list, box_edges(box_left(inside), box_top(inside),
                              box_left(inside) + inside.size.x * share, box_bottom(inside)));
    if (plain == COLOR_NONE)
        draw_stretched(list, "kitchen/heat", inside);
    else
        draw_shape(list, inside,
                   (struct shape_style){ .fill = plain, .radius = inside.size.y / 2 });
    draw_unclip(list);
}

static void draw_rage(const struct kitchen *game, struct box panel, struct draw_list *list)
{
    struct box tube = box_edges(box_left(panel) + 44, box_top(panel) + 13, box_right(panel) - 64,
                                box_bottom(panel) - 19);
    float relieved = 1 - progress((float)(game->ticks - game->cleaner.swung), RELIEF_TICKS);

    draw_panel(list, panel, PANEL_HEIGHT * 0.45f);
    draw_shape(list, tube, (struct shape_style){ COLOR_NIGHT, tube.size.y / 2, COLOR_INK, 4 });
    /* What a catch has just taken off shrinks away in green. */
    if (relieved > 0)
        draw_heat(list, tube,
                  kitchen_rage(game) + relieved * (float)game->relief / (float)game->patience,
                  COLOR_GREEN);
    draw_heat(list, tube, kitchen_rage(game), COLOR_NONE);
    for (int mood = 1; mood < CHEF_MOODS; mood++) {
        float x = box_left(tube) + tube.size.x * (float)mood / CHEF_MOODS;

        draw_fill(list, box_at(vec(x, box_bottom(tube) - 8), 4, 12), COLOR_INK);
    }
    draw_picture(list, "kitchen/calm-badge", vec(box_left(panel), panel.centre.y + 2));
}

static void draw_steam(struct draw_list *list, struct vec chef, float time, float hertz)
{
    float age = fmodf(time * hertz / TICKS_PER_SECOND, 1);

    for (int side = -1; side <= 1; side += 2)
        draw_posed(list, "kitchen/steam",
                   vec_offset(chef, (float)side * (62 + 34 * age), -26 * age),
                   (struct pose){ .mirror = side < 0, .fade = ease_in(age) });
}

static void draw_chef(const struct kitchen *game, struct vec at, struct draw_list *list)
{
    enum chef_mood mood = kitchen_chef_mood(game);
    bool pleased = game->cleared_wait > 0;
    float time = flourish(list, draw_time(list, game->ticks));
    float beat = wave(time, pleased ? 2 : moods[mood].hertz);

    if (pleased)
        mood = CHEF_CALM;
    draw_picture(list, mood >= CHEF_ANGRY ? "kitchen/hatch-ablaze" : "kitchen/hatch", at);
    draw_posed(list, pleased ? "kitchen/chef-pleased" : moods[mood].picture,
               vec_offset(at, 0, -moods[mood].hop * fabsf(beat)),
               (struct pose){ .angle = moods[mood].sway * stepped(beat, 2) });
    draw_picture(list, "kitchen/sill", vec_offset(at, 0, 68));
    if (mood >= CHEF_ANGRY)
        draw_steam(list, at, time, moods[mood].hertz * 0.7f);
}

/* A star under the level's number for each time that the last one has been cleared. */
static void draw_repeats(const struct kitchen *game, struct draw_list *list)
{
    struct box panel = hud_side_panel(game->field, ALIGN_RIGHT);
    float step = panel.size.x / (float)max_int(game->repeats, 4);

    for (int i = 0; i < game->repeats; i++)
        draw_posed(list, "common/star",
                   vec(panel.centre.x + step * ((float)i - (float)(game->repeats - 1) / 2),
                       box_bottom(panel) + 2),
                   (struct pose){ .scale = 0.65f });
}

void kitchen_draw_meter(const struct kitchen *game, struct draw_list *list)
{
    struct box panel = meter_panel(game->field);
    struct hud hud = {
        .left = { .icon = "kitchen/score", .value = game->score },
        .right = { .icon = "common/flag", .value = game->level },
        .best = hud_best(game->best, game->score),
        .ticks = game->ticks,
    };
    float chef_y = kitchen_meter_height(game->field) - 66;

    hud_draw(&hud, list);
    draw_repeats(game, list);
    draw_rage(game, panel, list);
    draw_chef(game, vec(box_right(panel) + 14, chef_y), list);
}
