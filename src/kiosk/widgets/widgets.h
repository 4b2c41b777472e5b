/* Buttons, and moving between them by any control. */
#pragma once

#include "kiosk/screen.h"

/*
 * Applies a gesture to the screen's hotspots: a pointer or a direction moves
 * the focus, and a tap or the action presses. Returns the one pressed, or -1.
 */
int press_hotspot(struct kiosk *kiosk, const struct gesture *gesture);

/* Whether to mark a hotspot as the one in focus. A finger needs no such mark. */
bool has_focus(const struct kiosk *kiosk, int hotspot);

/* Whether it was pressed a moment ago. */
bool is_sunk(const struct kiosk *kiosk, int hotspot);

/* A gold halo, drawn before the thing that has the focus. */
void draw_focus(struct draw_list *list, struct box box, float radius);

/* A round button whose picture is 100 units across. */
void draw_button(const struct kiosk *kiosk, struct draw_list *list, int hotspot,
                 const char *picture, struct box box);

/* A blank key that fills a hotspot, gold and ticked when it is `on`. Returns its face. */
struct box draw_key_cap(const struct kiosk *kiosk, struct draw_list *list, int hotspot,
                        struct box box, bool on);

/* A hand, with its fingertip at `at`. */
void draw_hand(struct draw_list *list, struct vec at, bool pressing);

/* The big green button, and the hand that keeps pressing it. */
void draw_invitation(struct draw_list *list, struct vec at, float time);

/* The sign in the corner of a demo or a slide. */
void draw_sign(struct draw_list *list, const char *words, float time);

/* Cream words with an ink outline. */
void draw_heading(struct draw_list *list, struct vec at, const char *words, float size,
                  float max_width);

/* Paper confetti, falling for ever over the whole field. */
void draw_confetti(struct draw_list *list, float time);
