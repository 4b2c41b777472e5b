/* The buttons along the bottom, by which a visitor picks a language, a height and a speed. */
#pragma once

#include "kiosk/screen.h"

const struct language *preferences_language(const struct kiosk *kiosk);

/* 0 when nothing is on offer. */
float preferences_height(const struct kiosk *kiosk);
/* The row belongs on the menu. With one game there is none, so the screens that follow have it. */
bool preferences_lack_a_menu(const struct kiosk *kiosk);

/* Adds the buttons after a screen's own, keeping to the right of `left`. */
void preferences_add(const struct kiosk *kiosk, struct hotspots *spots, float left);
/* Takes what press_hotspot() gave. True if that was one of the row's. */
bool preferences_press(struct kiosk *kiosk, int hotspot);
void preferences_draw(const struct kiosk *kiosk, struct draw_list *list);
