/* The second page of attract mode: a real game, played by its bot. */
#include "kiosk/overlays.h"
#include "kiosk/screen.h"
#include "scene/motion.h"
#include "scene/panel.h"

enum { DEMO_TICKS = SECONDS(20), HEAD_START_TICKS = SECONDS(6) };

static void step(struct kiosk *kiosk, struct sound_list *sounds)
{
    round_tick(&kiosk->round, (struct game_input){ 0 }, BOT_EXPERT, sounds);
}

static void enter(struct kiosk *kiosk)
{
    kiosk_start_round(kiosk, 1);
    if (kiosk->settings->sound.attract)
        kiosk->output.sounds.tune = kiosk->round.game->tune;
}

static void tick(struct kiosk *kiosk)
{
    struct sound_list unheard = { 0 };

    /* Behind the wipe, the game hurries past its quiet opening. */
    if (kiosk->wipe_ticks > WIPE_TICKS / 2)
        for (int i = 0; i < HEAD_START_TICKS / (WIPE_TICKS / 2); i++)
            step(kiosk, &unheard);
    step(kiosk, kiosk->settings->sound.attract ? &kiosk->output.sounds : &unheard);
    if (kiosk->ticks >= DEMO_TICKS || kiosk->round.status.ending)
        kiosk_go(kiosk, &screen_best);
}

static void draw(const struct kiosk *kiosk, struct draw_list *list)
{
    float time = draw_time(list, kiosk->ticks);
    struct box sign = box_at(vec(204, list->field.y - 56), 372, 84);
    struct vec button = vec(box_left(sign) + 46, sign.centre.y - 3);
    float reach = fmaxf(0, bob(time, 0));

    round_draw(&kiosk->round, kiosk->settings->debug.hitboxes, list);
    draw_panel(list, sign, 36);
    draw_posed(list, "kiosk/play", button, (struct pose){ .scale = reach > 0 ? 0.66f : 0.6f });
    draw_words(list, vec_offset(sign.centre, 34, -3), N_("Your turn!"),
               (struct text_style){ .size = 52, .fill = COLOR_INK, .max_width = 260 });
}

const struct screen screen_demo = {
    .name = "attract",
    .page = "demo",
    .attract = true,
    .about_game = true,
    .shows_round = true,
    .enter = enter,
    .tick = tick,
    .draw = draw,
};
