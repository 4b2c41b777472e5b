/* Three, two, one, over the game's first frame. */
#include "games/hud.h"
#include "kiosk/credits.h"
#include "kiosk/screen.h"
#include "kiosk/widgets/overlays.h"
#include "scene/motion.h"

enum { COUNT_FROM = 3, BEAT_TICKS = SECONDS(0.7), FIRST_BEAT = WIPE_TICKS / 2 };

static void enter(struct kiosk *kiosk)
{
    kiosk_start_round(kiosk, 1);
    credits_start_play(kiosk, true);
}

static void tick(struct kiosk *kiosk)
{
    int counted = kiosk->ticks - FIRST_BEAT;

    /* Presses during the countdown do not carry into the game; the pointer's place does. */
    controls_game_input(&kiosk->controls, kiosk->round.status.avatar);
    if (counted >= COUNT_FROM * BEAT_TICKS) {
        sound_play(&kiosk->output.sounds, "go");
        kiosk_cut(kiosk, &screen_play);
    } else if (counted >= 0 && counted % BEAT_TICKS == 0) {
        sound_play(&kiosk->output.sounds, "count");
    }
}

static void draw(const struct kiosk *kiosk, struct draw_list *list)
{
    int counted = max_int(0, kiosk->ticks - FIRST_BEAT);
    float age = draw_time(list, counted % BEAT_TICKS);
    struct vec avatar = kiosk->round.status.avatar;
    struct vec number = vec(list->field.x / 2, list->field.y * 0.34f);

    if (vec_distance(vec_offset(avatar, 0, -70), number) < 190)
        number.y = avatar.y + 190;
    round_draw(&kiosk->round, kiosk->settings->debug.hitboxes, list);

    draw_posed(list, "kiosk/you",
               vec_offset(avatar, 0, -110 + 8 * wave(draw_lively_time(list, kiosk->ticks), 1.5f)),
               (struct pose){ .scale = 1.5f, .angle = TURN / 4 });
    draw_text(list, vec_offset(number, 0, list->calm ? 0 : -50 * (1 - pop_in(age))),
              format_score(COUNT_FROM - counted / BEAT_TICKS, false).text,
              (struct text_style){
                  .size = 170,
                  .fill = COLOR_GOLD,
                  .outlined = true,
                  .fade = progress(age - (BEAT_TICKS - SECONDS(0.15)), SECONDS(0.15)),
              });
}

const struct screen screen_countdown = {
    .name = "hint",
    .page = "countdown",
    .about_game = true,
    .finishes = true,
    .shows_round = true,
    .enter = enter,
    .tick = tick,
    .draw = draw,
};
