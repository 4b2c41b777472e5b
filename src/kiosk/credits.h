/* Paying to play, as the visitor sees it. The till itself is the daemon's. */
#pragma once

#include "kiosk/screen.h"

/* Goes to the hint or the countdown, by way of the coin screen when there is no credit. */
void credits_admit(struct kiosk *kiosk, const struct screen *screen);

/* Books the start of the round, for a credit if it `costs` one and games are not free. */
void credits_start_play(struct kiosk *kiosk, bool costs);
/* Books its end, if one is running. */
void credits_end_play(struct kiosk *kiosk, bool interrupted);

/* Call once a tick: greets what the till has gained. */
void credits_tick(struct kiosk *kiosk);
void credits_draw(const struct kiosk *kiosk, struct draw_list *list);

/* draw_heading(), moved and narrowed if the credits stand in its way. */
void draw_heading_beside_credits(const struct kiosk *kiosk, struct draw_list *list, struct vec at,
                                 const char *words, float size, float max_width);

/* What attract mode says to a passer-by. */
const char *credits_invitation(const struct kiosk *kiosk);
