#include "kiosk/credits.h"

#include <stdio.h>

#include "games/hud.h"
#include "kiosk/widgets/widgets.h"
#include "scene/motion.h"
#include "scene/panel.h"

enum { NEWS_TICKS = SECONDS(3) };

static bool can_play(const struct kiosk *kiosk)
{
    return kiosk->settings->coins.free_play || kiosk->reports.till.credits > 0;
}

void credits_admit(struct kiosk *kiosk, const struct screen *screen)
{
    kiosk_go(kiosk, can_play(kiosk) ? screen : &screen_coin);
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

/* During a game, and over a museum's slide, they show only as they change. */
static bool pill_shows(const struct kiosk *kiosk)
{
    const struct screen *screen = kiosk->screen;
    bool in_the_way = (screen->shows_round && !screen->attract) || screen == &screen_slide;

    return !kiosk->settings->coins.free_play && !screen->for_operator && !screen->idle &&
           (!in_the_way || kiosk->credit_news_ticks > 0);
}

static bool has_fraction(const struct kiosk *kiosk)
{
    int coins = kiosk->reports.till.coins;

    return coins > 0 && coins < kiosk->settings->coins.per_credit;
}

static struct box pill_of(const struct kiosk *kiosk, struct vec field)
{
    float width = has_fraction(kiosk) ? 240 : 140;

    return box_at(vec(field.x - width / 2 - 10, kiosk->screen->shows_round ? field.y - 44 : 38),
                  width, 62);
}

void credits_draw(const struct kiosk *kiosk, struct draw_list *list)
{
    const struct till *till = &kiosk->reports.till;
    struct box pill = pill_of(kiosk, list->field);
    float age = draw_lively_time(list, NEWS_TICKS - kiosk->credit_news_ticks);
    char text[48];

    if (!pill_shows(kiosk))
        return;
    if (has_fraction(kiosk))
        snprintf(text, sizeof(text), "%d + %d/%d", till->credits, till->coins,
                 kiosk->settings->coins.per_credit);
    else
        snprintf(text, sizeof(text), "%d%s", till->credits, till->coins > 0 ? "+" : "");
    draw_panel(list, pill, 28);
    draw_posed(list, "kiosk/coin", vec(box_left(pill) + 32, pill.centre.y - 3),
               (struct pose){ .scale = 0.34f * pop_in(age) });
    draw_text(list, vec_offset(pill.centre, 22, -3), text,
              (struct text_style){ .size = 42, .fill = COLOR_INK, .max_width = pill.size.x - 76 });
}

void draw_heading_beside_credits(const struct kiosk *kiosk, struct draw_list *list, struct vec at,
                                 const char *words, float size, float max_width)
{
    struct box pill = pill_of(kiosk, list->field);
    bool level = pill_shows(kiosk) && at.y - size / 2 < box_bottom(pill);
    float overlap = level ? fmaxf(0, at.x + max_width / 2 + 12 - box_left(pill)) : 0;

    draw_heading(list, vec_offset(at, -overlap / 2, 0), words, size, max_width - overlap);
}

const char *credits_invitation(const struct kiosk *kiosk)
{
    return can_play(kiosk) ? N_("Your turn!") : N_("Insert coin");
}
