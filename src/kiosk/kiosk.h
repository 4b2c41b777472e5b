/*
 * Everything that a visitor sees, as a state machine over screens. It does no
 * I/O and reads no clock: events and ticks go in; draw lists, sounds and
 * requests come out.
 */
#pragma once

#include "games/bot.h"
#include "kiosk/reports.h"
#include "kiosk/request.h"
#include "kiosk/theme.h"
#include "scene/input.h"
#include "scene/view.h"
#include "settings/settings.h"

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
    const char *page; /* which part of attract mode, or NULL */
    bool asking;      /* "Still there?" is showing */
    bool closed;
    bool in_service;
    bool in_visit; /* from the countdown to the signing of the score */
    const char *language;
    bool slow, low;
    int held; /* contacts, keys and sticks */
    int stuck_touch_seconds, stuck_key_seconds;
    const struct game *game; /* the one on show, or NULL */
    const void *state;       /* its state while it is being played, or NULL */
};

/* A place that answers a tap, so that a script can find it on any screen. */
struct hotspot {
    char name[32];
    struct box box;
    /* For buttons that several screens draw alike. */
    char label[64];
    bool lit;
    int action, argument;
};

enum { MAX_HOTSPOTS = 56 };

struct hotspots {
    int count;
    int focus; /* the one that the action key would press; -1 where that is a secret */
    struct hotspot spots[MAX_HOTSPOTS];
};

struct kiosk;

/* The settings, and each game's levels, outlive the kiosk. */
struct kiosk *kiosk_create(const struct settings *settings, void *const levels[GAME_COUNT],
                           uint64_t seed);
void kiosk_destroy(struct kiosk *kiosk);

void kiosk_set_panel(struct kiosk *kiosk, struct panel panel);
/* The theme must last until the next call. */
void kiosk_set_theme(struct kiosk *kiosk, const struct theme *theme);
/* Call when the settings, or the reports' settings_fault, have changed. */
void kiosk_settings_changed(struct kiosk *kiosk);
/* Closing lets a game in progress finish. */
void kiosk_set_open(struct kiosk *kiosk, bool open);

struct reports *kiosk_reports(struct kiosk *kiosk);
/* Whose tables it shows: a visit keeps the difficulty that its game began with. */
enum difficulty kiosk_difficulty(const struct kiosk *kiosk);
/* Whether a score may be shown with this name. */
bool kiosk_allows_name(const struct kiosk *kiosk, const char *name);
/* The tables are now a backup's, in which the last score's id may be another's. */
void kiosk_scores_replaced(struct kiosk *kiosk);
/* The last score added is safe, and in the tables if it ranks. */
void kiosk_score_stored(struct kiosk *kiosk, int64_t id);

void kiosk_input(struct kiosk *kiosk, const struct player_event *event);
void kiosk_tick(struct kiosk *kiosk);

/* Starts a game at once, with no hint or countdown. */
void kiosk_play(struct kiosk *kiosk, int game, int level);
void kiosk_set_bot(struct kiosk *kiosk, enum bot_skill skill);
/* These two end a game in progress, and give its credit back. */
void kiosk_calibrate(struct kiosk *kiosk);
void kiosk_open_service(struct kiosk *kiosk);

struct kiosk_output *kiosk_output(struct kiosk *kiosk);
const struct view *kiosk_view(const struct kiosk *kiosk);
void kiosk_draw(const struct kiosk *kiosk, float lag, struct draw_list *list);
struct kiosk_status kiosk_status(const struct kiosk *kiosk);
struct hotspots kiosk_hotspots(const struct kiosk *kiosk);
