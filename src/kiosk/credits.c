#include "kiosk/credits.h"

#include <stdio.h>

#include "games/hud.h"
#include "scene/motion.h"
#include "scene/panel.h"

enum { NEWS_TICKS = SECONDS(3) };

void credits_admit(struct kiosk *kiosk, const struct screen *screen)
{
    bool admitted = kiosk->settings->coins.free_play || kiosk->reports.till.credits > 0;

    kiosk_go(kiosk, admitted ? screen : &screen_coin);
}

void credits_start_play(struct kiosk *kiosk, bool costs)
{
    bool paid = costs && !kiosk->settings->coins.free_play;

    kiosk->reports.till.credits -= paid;
    kiosk->play = (struct request){ REQUEST_START_PLAY, .game = kiosk->chosen, .paid = paid };
    kiosk->playing = true;
    kiosk_request(kiosk, kiosk->play);
}

void credits_end_play(struct kiosk *kiosk, bool interrupted)
{
    if (!kiosk->playing)
        return;
    kiosk->playing = false;
    kiosk->play.kind = REQUEST_END_PLAY;
    kiosk->play.ticks = kiosk->round.ticks;
    kiosk->play.interrupted = interrupted;
    kiosk_request(kiosk, kiosk->play);
}

void credits_tick(struct kiosk *kiosk)
{
    const struct till *till = &kiosk->reports.till;
    const struct till *seen = &kiosk->till_seen;
    bool gained = till->credits > seen->credits ||
                  (till->credits == seen->credits && till->coins > seen->coins);

    count_down(&kiosk->credit_news_ticks);
    if (gained && kiosk->coin_heard && !kiosk->settings->coins.free_play) {
        sound_play_pitched(&kiosk->output.sounds, "coin", till->credits > seen->credits ? 0 : -5);
        kiosk->credit_news_ticks = NEWS_TICKS;
    }
    kiosk->till_seen = *till;
}

void credits_draw(const struct kiosk *kiosk, struct draw_list *list)
{
    const struct till *till = &kiosk->reports.till;
    const struct screen *screen = kiosk->screen;
    int price = kiosk->settings->coins.per_credit;
    float age = draw_lively_time(list, NEWS_TICKS - kiosk->credit_news_ticks);
    char text[48];

    /* During a game they show only as they change. */
    if (kiosk->settings->coins.free_play || screen->for_operator || screen->idle ||
        (screen->shows_round && !screen->attract && kiosk->credit_news_ticks == 0))
        return;
    if (till->coins > 0 && till->coins < price)
        snprintf(text, sizeof(text), "%d + %d/%d", till->credits, till->coins, price);
    else
        snprintf(text, sizeof(text), "%d%s", till->credits, till->coins > 0 ? "+" : "");

    float width = till->coins > 0 && till->coins < price ? 240 : 140;
    struct box pill =
        box_at(vec(list->field.x - width / 2 - 10, screen->shows_round ? list->field.y - 44 : 38),
               width, 62);

    draw_panel(list, pill, 28);
    draw_posed(list, "kiosk/coin", vec(box_left(pill) + 32, pill.centre.y - 3),
               (struct pose){ .scale = 0.34f * pop_in(age) });
    draw_text(list, vec_offset(pill.centre, 22, -3), text,
              (struct text_style){ .size = 42, .fill = COLOR_INK, .max_width = width - 76 });
}
