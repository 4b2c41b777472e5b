/* The result, over the last moments of the game. */
#include "games/hud.h"
#include "kiosk/widgets/widgets.h"
#include "scene/motion.h"
#include "scene/panel.h"

enum {
    RESULT_AT = SECONDS(0.8),  /* first the player sees what ended the game */
    SKIP_AFTER = SECONDS(1.8), /* until then, taps are still the game's */
    GAME_OVER_TICKS = SECONDS(4.5),
};

static bool ranks(const struct kiosk *kiosk)
{
    return kiosk_result_row(kiosk, PERIOD_ALL_TIME) >= 0 ||
           kiosk_result_row(kiosk, PERIOD_TODAY) >= 0;
}

static const char *praise(const struct kiosk *kiosk)
{
    if (kiosk_result_row(kiosk, PERIOD_ALL_TIME) == 0)
        return N_("New record!");
    if (kiosk_result_row(kiosk, PERIOD_TODAY) == 0)
        return N_("Best today!");
    return ranks(kiosk) ? N_("Top ten!") : N_("Good try!");
}

static void move_on(struct kiosk *kiosk)
{
    static const struct screen *const signing[] = {
        [NAMES_INITIALS] = &screen_name,
        [NAMES_BADGE] = &screen_badge,
        [NAMES_NONE] = &screen_scores,
    };

    kiosk_go(kiosk, ranks(kiosk) ? signing[kiosk->settings->scores.names] : &screen_scores);
}

static void enter(struct kiosk *kiosk)
{
    sound_play(&kiosk->output.sounds, "game-over");
}

static void act(struct kiosk *kiosk, const struct gesture *gesture)
{
    if (kiosk->ticks >= SKIP_AFTER && (gesture->kind == GESTURE_TAP || gesture_confirms(gesture)))
        move_on(kiosk);
}

static void tick(struct kiosk *kiosk)
{
    if (round_is_due(&kiosk->round))
        round_tick(&kiosk->round, (struct game_input){ 0 }, BOT_OFF, &kiosk->output.sounds);
    if (kiosk->ticks == RESULT_AT && ranks(kiosk))
        sound_play(&kiosk->output.sounds, "fanfare");
    if (kiosk->ticks >= GAME_OVER_TICKS)
        move_on(kiosk);
}

static void draw_result(const struct kiosk *kiosk, struct draw_list *list, float age)
{
    const struct game *game = kiosk->round.game;
    struct vec centre = vec(list->field.x / 2, list->field.y / 2 + 110 + 80 * (1 - pop_in(age)));
    struct box ribbon = box_at(vec_offset(centre, 0, 112), 420, 84);
    float hop = ranks(kiosk) ? 16 * fabsf(bob(age, 0)) : 4 * bob(age, 0);

    draw_panel(list, box_at(centre, 600, 230), 56);
    draw_posed(list, ranks(kiosk) ? "kiosk/mouse-joy" : "kiosk/mouse-waiting",
               vec_offset(centre, -190, -26 - hop), (struct pose){ 0 });
    draw_text(list, vec_offset(centre, 90, -20),
              format_score(kiosk->result.score.value, game->score_is_seconds).text,
              (struct text_style){ .size = 140, .fill = COLOR_INK, .max_width = 340 });
    draw_posed(list, game->score_icon, vec_offset(centre, 270, -100),
               (struct pose){ .scale = 1.5f, .angle = 0.2f });
    draw_shape(
        list, ribbon,
        (struct shape_style){ ranks(kiosk) ? COLOR_RED : COLOR_TEAL_SHADE, 32, COLOR_INK, 4 });
    draw_heading(list, vec_offset(ribbon.centre, 0, -3), praise(kiosk), 54, ribbon.size.x - 40);
    if (ranks(kiosk))
        draw_confetti(list, age);
}

static void draw(const struct kiosk *kiosk, struct draw_list *list)
{
    float time = draw_lively_time(list, kiosk->ticks);

    round_draw(&kiosk->round, kiosk->settings->debug.hitboxes, list);
    draw_heading(list, vec(list->field.x / 2, list->field.y / 2 - 110 - 80 * (1 - pop_in(time))),
                 kiosk->round.status.ending, 104, list->field.x - 70);
    if (kiosk->ticks > RESULT_AT)
        draw_result(kiosk, list, time - RESULT_AT);
}

const struct screen screen_game_over = {
    .name = "game-over",
    .about_game = true,
    .finishes = true,
    .shows_round = true,
    .enter = enter,
    .act = act,
    .tick = tick,
    .draw = draw,
};
