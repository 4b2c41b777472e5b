/*
 * Everything that a visitor sees, as a state machine over screens. It does no
 * I/O and reads no clock: events and ticks go in; draw lists, sounds and
 * requests come out.
 */
#pragma once

#include "base/calibration.h"
#include "games/bot.h"
#include "games/list.h"
#include "scene/input.h"
#include "scene/view.h"
#include "settings/settings.h"

/* Something that the kiosk needs done for it. */
struct request {
    enum { REQUEST_ADD_SCORE, REQUEST_NAME_SCORE, REQUEST_CALIBRATE } kind;
    /* Scores. Answer an addition with kiosk_score_stored(). */
    int game;
    enum difficulty difficulty;
    struct score score;
    /* Calibration. */
    int device;
    struct calibration calibration;
};

enum { MAX_REQUESTS = 8 };

/* Gathers until the caller has acted on it and zeroed the counts. */
struct kiosk_output {
    struct sound_list sounds;
    int request_count;
    struct request requests[MAX_REQUESTS];
};

struct panel {
    int width, height;
    int width_mm; /* 0 when unknown */
    int rotation; /* its own, which display.rotate overrides */
};

struct kiosk_status {
    const char *screen;
    const char *page;        /* which part of attract mode, or NULL */
    bool asking;             /* "Still there?" is showing */
    int held;                /* contacts, keys and sticks */
    const struct game *game; /* the one on show, or NULL */
    const void *state;       /* its state while it is being played, or NULL */
};

/* A place that answers a tap, so that a script can find it on any screen. */
struct hotspot {
    const char *name;
    struct box box;
};

enum { MAX_HOTSPOTS = 48 };

struct hotspots {
    int count;
    int focus; /* the one that the action key would press */
    struct hotspot spots[MAX_HOTSPOTS];
};

struct kiosk;

/* The settings, and each game's levels, outlive the kiosk. */
struct kiosk *kiosk_create(const struct settings *settings, void *const levels[GAME_COUNT],
                           uint64_t seed);
void kiosk_destroy(struct kiosk *kiosk);

void kiosk_set_panel(struct kiosk *kiosk, struct panel panel);
/* The high scores at the current difficulty, for the caller to keep up to date. */
struct score_table *kiosk_table(struct kiosk *kiosk, int game, enum period period);
/* The last score added is safe, and in the tables if it ranks. */
void kiosk_score_stored(struct kiosk *kiosk, int64_t id);

void kiosk_input(struct kiosk *kiosk, const struct input_event *event);
void kiosk_tick(struct kiosk *kiosk);

/* Starts a game at once, with no hint or countdown. */
void kiosk_play(struct kiosk *kiosk, int game, int level);
void kiosk_set_bot(struct kiosk *kiosk, enum bot_skill skill);
void kiosk_calibrate(struct kiosk *kiosk);

struct kiosk_output *kiosk_output(struct kiosk *kiosk);
const struct view *kiosk_view(const struct kiosk *kiosk);
void kiosk_draw(const struct kiosk *kiosk, float lag, struct draw_list *list);
struct kiosk_status kiosk_status(const struct kiosk *kiosk);
struct hotspots kiosk_hotspots(const struct kiosk *kiosk);
