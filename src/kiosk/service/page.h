/* What the pages of the service menu share. They are for the operator, and are not translated. */
#pragma once

#include "kiosk/widgets/widgets.h"

extern const struct screen screen_pin, screen_service;
extern const struct screen screen_sections, screen_settings, screen_games, screen_editor;
extern const struct screen screen_books, screen_moderation, screen_health;
extern const struct screen screen_input_test, screen_test_pattern, screen_sound_test;

/* The members that every page's struct screen starts with. */
#define SERVICE_PAGE(id) .name = "service", .page = (id), .for_operator = true

enum { PAGE_TEXT = 28, PAGE_LINE = 36, PAGE_BUTTON = 74 };

/* What lies below the title. */
struct box page_body(struct vec field);
/* Cuts a strip off the top or the bottom of a box. */
struct box page_take_top(struct box *box, float height);
struct box page_take_bottom(struct box *box, float height);

/* A labelled button. A page's first is always page_add_back(). */
struct hotspot *page_add_button(struct hotspots *spots, const char *name, const char *label,
                                struct box box);
void page_add_back(struct hotspots *spots, struct vec field);

/* Gives the button that a gesture pressed. The way back is dealt with here. */
bool page_press(struct kiosk *kiosk, const struct gesture *gesture, const struct screen *parent,
                struct hotspot *pressed);
/* For what cannot be taken back lightly: false at the first press, and true at a second. */
bool page_confirm(struct kiosk *kiosk);
bool page_is_confirming(const struct kiosk *kiosk);

/* The background, the title and every labelled button. */
void page_draw(const struct kiosk *kiosk, struct draw_list *list, const char *title);

void page_text(struct draw_list *list, struct vec at, enum align align, float width,
               const char *text, color fill);
/* Wraps at spaces, from the middle of its first line. Returns where the next line would be. */
float page_paragraph(struct draw_list *list, struct vec at, float width, const char *text,
                     color fill);

/* Asks for a setting to be changed. Empty text forgets the menu's own value. */
void page_set(struct kiosk *kiosk, const struct setting *setting, struct setting_text text);

/* The `hotspots` and `act` of a page that only shows something. */
void page_only_back(const struct kiosk *kiosk, struct hotspots *spots);
void page_act_back(struct kiosk *kiosk, const struct gesture *gesture);
