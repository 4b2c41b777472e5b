/* A game in progress, and the way out of it. */
#include "games/hud.h"
#include "kiosk/credits.h"

enum {
    LEAVE_TICKS = SECONDS(1),
    STORE_PATIENCE = SECONDS(5), /* a disk that hangs must not freeze the kiosk */
    HOLD_DOTS = 10,
};

static void enter(struct kiosk *kiosk)
{
    kiosk->output.sounds.tune = kiosk->round.game->tune;
    kiosk->result.waited_ticks = 0;
}

static void store_score(struct kiosk *kiosk)
{
    const struct round *round = &kiosk->round;

    if (kiosk->result.waited_ticks++ > 0)
        return;
    kiosk->result.score =
        (struct score){ .value = round->status.score, .tie_break = round->status.tie_break };
    if (!round->bot_played && round->status.score > 0)
        kiosk_store_score(kiosk);
}

/* A hold that began before the game did is a stuck contact or key. */
static int held_ticks(const struct kiosk *kiosk)
{
    int held = controls_hold_ticks(&kiosk->controls, hud_home_button(kiosk->view.field));

    return held <= kiosk->ticks ? held : 0;
}

/* In this order, so that a power cut cannot both keep the score and refund the game. */
static void finish(struct kiosk *kiosk)
{
    credits_end_play(kiosk, false);
    store_score(kiosk);
}

static void tick(struct kiosk *kiosk)
{
    struct round *round = &kiosk->round;

    if (round_is_due(round))
        round_tick(round, controls_game_input(&kiosk->controls, round->status.avatar), kiosk->bot,
                   &kiosk->output.sounds);
    if (kiosk->bot != BOT_OFF)
        kiosk->idle_ticks = 0;

    if (round->status.ending) {
        finish(kiosk);
        if (!kiosk->result.storing || kiosk->result.waited_ticks > STORE_PATIENCE)
            kiosk_cut(kiosk, &screen_game_over);
    } else if (held_ticks(kiosk) >= LEAVE_TICKS) {
        finish(kiosk);
        sound_play(&kiosk->output.sounds, "press");
        kiosk_go_home(kiosk);
    }
}

static void hotspots(const struct kiosk *kiosk, struct hotspots *spots)
{
    hotspots_add(spots, "home", hud_home_button(kiosk->view.field));
}

static void draw(const struct kiosk *kiosk, struct draw_list *list)
{
    struct box home = hud_home_button(list->field);
    int held = held_ticks(kiosk);
    bool in_the_way = vec_distance(kiosk->round.status.avatar, home.centre) < 90 && !held;

    round_draw(&kiosk->round, kiosk->settings->debug.hitboxes, list);
    draw_posed(list, "kiosk/home", home.centre,
               (struct pose){ .scale = held ? 0.7f : 0.76f, .fade = in_the_way ? 0.6f : 0 });
    if (kiosk->round.slow)
        draw_posed(list, "kiosk/tortoise", vec(list->field.x - 50, home.centre.y + 10),
                   (struct pose){ .fade = 0.2f });
    /* The ring is wide enough to show around a finger. */
    for (int dot = 0; held > 0 && dot < HOLD_DOTS; dot++) {
        float angle = (-0.32f + 0.39f * (float)dot / (HOLD_DOTS - 1)) * TURN;
        bool lit = held * HOLD_DOTS > dot * LEAVE_TICKS;
        float size = lit ? 26 : 16;

        draw_shape(list, box_at(vec_add(home.centre, vec_polar(angle, 96)), size, size),
                   (struct shape_style){ lit ? COLOR_GOLD : COLOR_CREAM, size / 2, COLOR_INK, 3 });
    }
}

const struct screen screen_play = {
    .name = "play",
    .about_game = true,
    .finishes = true,
    .shows_round = true,
    .asks_first = true,
    .enter = enter,
    .tick = tick,
    .time_out = store_score,
    .draw = draw,
    .hotspots = hotspots,
};
