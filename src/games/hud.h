/* The counters along the top of every game, and the marks that every avatar shares. */
#pragma once

#include "scene/draw.h"

enum { TOUCH_TARGET = 74 }; /* the least width of anything to be tapped */

struct counter {
    const char *icon; /* about 60 units across, such as "common/clock"; NULL for no counter */
    int value;
    bool is_seconds; /* shown as 1:05 */
    bool urgent;     /* red, with a "!", and its icon beats */
};

struct hud {
    struct counter main; /* large, top centre */
    struct counter left; /* in a game without hearts */
    struct counter right;
    struct counter best;  /* in place of `right`, or else on a tab under the first side counter */
    int lives, max_lives; /* hearts, top left */
    int ticks;            /* the game's own count, for animation */
};

/* The score to beat, or no counter while the table is empty. */
struct counter hud_best(int best, int score);

/* The counters and the kiosk's home button, bottom left, cover these parts of the field. */
float hud_height(struct vec field);
struct box hud_home_button(struct vec field);

/* The panel of the left or the right counter, while that shows two digits. */
struct box hud_side_panel(struct vec field, enum align side);

void hud_draw(const struct hud *hud, struct draw_list *list);

struct score_text {
    char text[16];
};

struct score_text format_score(int value, bool is_seconds);

/* A bar that is `share` full, from the left, in an ink frame. */
void draw_gauge(struct draw_list *list, struct box bar, float share, color fill);

/* A soft shadow on the ground, `width` units across. */
void draw_shadow(struct draw_list *list, struct vec at, float width);
/* The cream ring that the player stands in, with its shadow. */
void draw_player_ring(struct draw_list *list, struct vec at, float width);
