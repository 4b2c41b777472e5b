/* High-score tables and game cards, as several screens show them. */
#pragma once

#include "kiosk/screen.h"

/* The first `rows` of one of the chosen game's tables. The last score, if there, is marked. */
void draw_board(const struct kiosk *kiosk, struct draw_list *list, struct box box,
                enum period period, int rows, const char *heading);

/* Today's table and the all-time one, side by side. */
void draw_boards(const struct kiosk *kiosk, struct draw_list *list, struct box box);

enum { CARD_WIDTH = 248, CARD_HEIGHT = 420 };

/* A game's door, with its title. */
void draw_card(struct draw_list *list, const struct game *game, struct vec centre, float scale);
