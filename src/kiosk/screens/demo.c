/* The second page of attract mode: a real game, played by its bot. */
#include "kiosk/credits.h"
#include "kiosk/widgets/overlays.h"
#include "kiosk/widgets/widgets.h"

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
    round_draw(&kiosk->round, kiosk->settings->debug.hitboxes, list);
    draw_sign(list, credits_invitation(kiosk), draw_lively_time(list, kiosk->ticks));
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
