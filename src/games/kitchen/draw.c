/* Puts a frame together: scenery, gear, and then figures from back to front. */
#include "games/kitchen/draw.h"
#include "games/figure.h"

enum { FALL_TICKS = SECONDS(0.2), FALL_STEPS = 4 };

static void draw_time_left(const struct kitchen *game, const struct trap *trap,
                           struct draw_list *list)
{
    float tile = game->room.tile;

    draw_gauge(list, box_at(vec_offset(trap->at, 0, 0.62f * tile), tile - 6, 10),
               progress((float)trap->wait, SECONDS(game->tuning->hold)), COLOR_GOLD);
}

static void draw_trap(const struct kitchen *game, const struct trap *trap, struct draw_list *list)
{
    float scale = kitchen_art_scale(game);
    float age = draw_time(list, game->ticks - trap->since);
    float time = flourish(list, draw_time(list, game->ticks));

    if (trap->state == TRAP_LOOSE) {
        draw_posed(list, "common/glow", trap->at, (struct pose){ .scale = 1.2f * scale });
        draw_shadow(list, vec_offset(trap->at, 0, 30 * scale), 84 * scale);
        draw_posed(list, "kitchen/trap-loose",
                   vec_offset(trap->at, 0, (5 * bob(time, 0) - 6) * scale),
                   (struct pose){ .scale = scale * entrance(list, age) });
    } else if (trap->state == TRAP_SET) {
        draw_posed(list, "kitchen/trap-ring", trap->at, (struct pose){ .scale = scale });
        draw_posed(list, "kitchen/trap-set", trap->at,
                   (struct pose){ .scale = scale, .squash = flourish(list, landing_squash(age)) });
    } else if (trap->state == TRAP_SPRUNG) {
        draw_posed(list, "kitchen/trap-sprung", vec_offset(trap->at, 0, 18 * scale),
                   (struct pose){ .scale = 1.2f * scale });
        draw_time_left(game, trap, list);
    }
}

static void draw_barrel(const struct kitchen *game, const struct barrel *barrel,
                        struct draw_list *list)
{
    struct box passage = kitchen_passage(game, barrel);
    bool sideways = barrel->stand.x < passage.centre.x;
    float scale = kitchen_art_scale(game);
    struct vec stand = vec_offset(barrel->stand, 0, -18 * scale);
    float fall =
        barrel->fallen ? progress(draw_time(list, game->ticks - barrel->since), FALL_TICKS) : 0;
    float tilt = ceilf(fall * FALL_STEPS) / FALL_STEPS * TURN / 4;

    if (fall >= 1 || (barrel->fallen && list->calm)) {
        draw_stretched(list, sideways ? "kitchen/barrel-across" : "kitchen/barrel-along",
                       box_grow(passage, 5 * scale));
        return;
    }
    if (kitchen_can_tip(game, barrel))
        tilt = flourish(list, 0.12f * stepped(wave((float)game->ticks, 2), 2));
    if (!barrel->fallen)
        draw_posed(list, "kitchen/drop-mark", passage.centre,
                   (struct pose){ .scale = scale, .angle = sideways ? 0 : TURN / 4 });
    draw_posed(list, "kitchen/barrel", vec_lerp(stand, passage.centre, ease_in(fall)),
               (struct pose){ .scale = scale, .angle = tilt });
}

static void draw_mice_between(const struct kitchen *game, float top, float bottom,
                              struct draw_list *list)
{
    for (int i = 0; i < game->mouse_count; i++)
        if (game->mice[i].state != MOUSE_CAUGHT && game->mice[i].at.y >= top &&
            game->mice[i].at.y < bottom)
            kitchen_draw_mouse(game, i, list);
}

static void draw_hand(const struct kitchen *game, struct vec at, struct draw_list *list)
{
    float press = flourish(list, 7 * wave(draw_time(list, game->ticks), 1.5f));

    draw_picture(list, "kitchen/hand", vec_offset(at, 0, press - 44));
}

/* Points at the next thing to touch, until the player has used a trap and a barrel. */
static void draw_lesson(const struct kitchen *game, struct box button, struct draw_list *list)
{
    float above = -0.4f * game->room.tile;

    if (game->trap_count > 0 && !game->has_set_trap)
        draw_hand(game,
                  kitchen_carried_trap(game) == NONE ? vec_offset(game->traps[0].at, 0, above)
                                                     : vec(button.centre.x, box_top(button)),
                  list);
    else if (game->barrel_count > 0 && !game->has_tipped_barrel)
        draw_hand(game, vec_offset(game->barrels[0].stand, 0, above), list);
}

static void draw_button(const struct kitchen *game, struct box button, struct draw_list *list)
{
    bool beside_barrel = kitchen_barrel_beside(game) != NONE;
    bool ready = beside_barrel || kitchen_carried_trap(game) != NONE;
    const char *icon =
        beside_barrel || game->trap_count == 0 ? "kitchen/barrel" : "kitchen/trap-set";
    float beat = ready ? flourish(list, 0.04f * stepped(wave((float)game->ticks, 1.5f), 1)) : 0;

    draw_picture(list, ready ? "kitchen/button" : "kitchen/button-idle", button.centre);
    draw_posed(list, icon, vec_offset(button.centre, 0, ready ? -5 : 0),
               (struct pose){ .scale = (ready ? 0.8f : 0.65f) + beat, .fade = ready ? 0 : 0.55f });
}

void kitchen_draw(const void *state, struct draw_list *list)
{
    const struct kitchen *game = state;
    struct box button = kitchen_action_button(game);
    bool can_act = !vec_is_zero(button.size) && !game->fired && game->cleared_wait == 0;

    kitchen_draw_scenery(game, list);
    kitchen_draw_meter(game, list);
    for (int i = 0; i < game->trap_count; i++)
        draw_trap(game, &game->traps[i], list);
    for (int i = 0; i < game->barrel_count; i++)
        draw_barrel(game, &game->barrels[i], list);
    /* Under the figures, so that no mouse hides behind it. */
    if (can_act)
        draw_button(game, button, list);
    effects_draw_dust(&game->effects, list);
    draw_mice_between(game, -INFINITY, game->cleaner.at.y, list);
    kitchen_draw_cleaner(game, list);
    draw_mice_between(game, game->cleaner.at.y, INFINITY, list);
    for (int i = 0; i < game->mouse_count; i++)
        if (game->mice[i].state == MOUSE_CAUGHT)
            kitchen_draw_catch(game, &game->mice[i], list);
    if (can_act)
        draw_lesson(game, button, list);
    effects_draw(&game->effects, list);
}
