#include "kiosk/forecast.h"

#include <stdlib.h>
#include <string.h>

#include "kiosk/screen.h"

struct forecast {
    struct kiosk kiosk;
    struct round spare; /* owns the memory for the copy's game */
};

struct forecast *forecast_create(void)
{
    struct forecast *forecast = allocate(1, sizeof(*forecast));

    round_init(&forecast->spare);
    return forecast;
}

void forecast_destroy(struct forecast *forecast)
{
    if (!forecast)
        return;
    round_free(&forecast->spare);
    free(forecast);
}

void forecast_start(struct forecast *forecast, const struct kiosk *kiosk)
{
    struct kiosk *copy = &forecast->kiosk;

    *copy = *kiosk;
    copy->round.state = forecast->spare.state;
    if (kiosk->round.game)
        memcpy(copy->round.state, kiosk->round.state, kiosk->round.game->state_size);
    /* The best guess at what a visitor will do. */
    copy->bot = BOT_NOVICE;
}

void forecast_draw(struct forecast *forecast, int ticks, struct draw_list *list)
{
    while (ticks-- > 0)
        kiosk_tick(&forecast->kiosk);
    kiosk_draw(&forecast->kiosk, 0, list);
}

bool forecast_awaits_slide(const struct kiosk *kiosk)
{
    return kiosk->theme->slide_count > 0 &&
           (kiosk->screen == &screen_best || kiosk->screen == &screen_slide);
}
