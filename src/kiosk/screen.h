/* What the screens share, inside the kiosk: its state, and the way from one screen to the next. */
#pragma once

#include "kiosk/controls/controls.h"
#include "kiosk/controls/switches.h"
#include "kiosk/kiosk.h"
#include "kiosk/round.h"

struct screen {
    const char *name; /* in `status` */
    const char *page;
    bool attract;      /* any tap or key leaves it, and it is silent unless the operator says so */
    bool about_game;   /* it concerns `chosen` */
    bool shows_round;  /* it keeps the round's field, even if the panel changes */
    bool asks_first;   /* a time-out would cost the visitor something */
    bool finishes;     /* closing time waits for it */
    bool for_operator; /* silent, slow to time out, and there even when the kiosk is closed */
    bool idle;         /* it offers nothing, and never times out */
    bool secret;       /* its focus would give a PIN away */
    bool whole_panel;  /* it is never brought down low */

    /* All but `draw` may be NULL. */
    void (*enter)(struct kiosk *kiosk);
    void (*act)(struct kiosk *kiosk, const struct gesture *gesture);
    void (*tick)(struct kiosk *kiosk);
    void (*time_out)(struct kiosk *kiosk); /* keeps what it can, before attract mode returns */
    void (*draw)(const struct kiosk *kiosk, struct draw_list *list);
    void (*hotspots)(const struct kiosk *kiosk, struct hotspots *spots);
};

extern const struct screen screen_title, screen_demo, screen_best, screen_slide;
extern const struct screen screen_menu, screen_language, screen_hint, screen_countdown, screen_play;
extern const struct screen screen_game_over, screen_name, screen_badge, screen_scores;
extern const struct screen screen_coin, screen_closed, screen_error, screen_calibrate;

enum { CALIBRATION_TARGETS = 5, MAX_DRIFT = 5 };

struct kiosk {
    const struct settings *settings;
    const struct theme *theme;
    void *const *levels;
    struct rng rng;
    struct panel panel;
    struct view view;
    struct controls controls;
    struct switches switches;
    struct reports reports;
    struct kiosk_output output;

    bool closing;
    const struct screen *screen;
    int ticks;      /* on this screen */
    int idle_ticks; /* since a person did something */
    int focus;      /* the hotspot that keys would press */
    int pressed_at; /* the tick on which it was last pressed */
    int wipe_ticks; /* left of the change of screen */
    struct draw_list outgoing;

    /* A visitor's, until attract mode returns. */
    struct preferences {
        int language; /* among the theme's */
        bool slow, low;
    } preferences;
    const struct screen *language_asked_from;

    unsigned laps; /* of attract mode */
    int slide;     /* the last one shown, from 1 */
    int slides_in_a_row;
    int chosen;   /* the game that the screens are about */
    int featured; /* the place in game.enabled of the one that attract mode shows */
    enum bot_skill bot;
    struct round round;
    bool playing;        /* the round is a visitor's, and its end is not yet booked */
    struct request play; /* how its start was booked */
    struct till till_seen;
    bool coin_heard; /* credits found at start-up get no fanfare */
    int credit_news_ticks;
    struct {
        struct score score; /* its id is 0 until it is stored */
        bool storing;
        int waited_ticks;
        int refused_ticks; /* left of saying that a name will not do */
    } result;
    struct {
        int device, contact, count, failures;
        bool touching;
        int pointer_device; /* the last absolute mouse to move, or -1 */
        struct vec pointer;
        struct vec raw[CALIBRATION_TARGETS];
        const struct screen *afterwards;
    } calibrating;
    struct {
        int last_page, section, first_row, game, pattern;
        bool slow;
        const struct setting *editing;
        struct setting_text text;
        struct error refusal;
        int64_t confirm_until, wrong_pin_at;
    } service;
};

/* Changes screen behind a wipe, during which taps are ignored. */
void kiosk_go(struct kiosk *kiosk, const struct screen *screen);
/* Changes screen with no wipe, between two that show the same scene. */
void kiosk_cut(struct kiosk *kiosk, const struct screen *screen);
/* To the menu, or to attract mode where there is only one game. */
void kiosk_go_home(struct kiosk *kiosk);

/* The screen without what passes over it. */
void kiosk_draw_screen(const struct kiosk *kiosk, float lag, struct draw_list *list);
/* How far attract mode is moved on this lap, so that no edge wears the same pixels for years. */
struct vec kiosk_drift(const struct kiosk *kiosk);
/* For how long "Still there?" has been showing; negative when it is not. */
int kiosk_asked_ticks(const struct kiosk *kiosk);

/* Starts the chosen game, to be played or shown. */
void kiosk_start_round(struct kiosk *kiosk, int level);
void kiosk_request(struct kiosk *kiosk, struct request request);

/* Asks for the round's result to be kept. Its id comes with kiosk_score_stored(). */
void kiosk_store_score(struct kiosk *kiosk);
/* False once the operator has switched the chosen game off. */
bool kiosk_offers_chosen(const struct kiosk *kiosk);

/* Of the game and the speed that the screen is about. */
const struct score_table *kiosk_table(const struct kiosk *kiosk, enum period period);
/* The row of the last score in a table of the chosen game, or -1. */
int kiosk_result_row(const struct kiosk *kiosk, enum period period);

struct hotspot *hotspots_add(struct hotspots *spots, const char *name, struct box box);
