#include "kiosk/kiosk.h"

#include <limits.h>
#include <stdlib.h>

#include "base/names.h"
#include "kiosk/credits.h"
#include "kiosk/overlays.h"
#include "kiosk/service/page.h"

enum {
    ASKING_TICKS = SECONDS(20),
    OPERATOR_IDLE_SECONDS = 120,
    CORNER_HOLD_TICKS = SECONDS(3),
    FINGER_LEAD_MM = 20,
};

static int rotation(const struct kiosk *kiosk)
{
    int chosen = kiosk->settings->display.rotate;

    return chosen == ROTATE_AUTO ? kiosk->panel.rotation : chosen;
}

struct vec kiosk_best_field(const struct kiosk *kiosk)
{
    return view_best_field(kiosk->panel.width, kiosk->panel.height, rotation(kiosk),
                           kiosk->settings->display.margin);
}

/* Televisions and projectors misreport their size, so the answer is kept plausible. */
static float finger_lead(const struct kiosk *kiosk)
{
    const struct panel *panel = &kiosk->panel;

    if (panel->width_mm <= 0)
        return 80;
    float pixels_per_mm = (float)panel->width / (float)panel->width_mm;

    return clamp(FINGER_LEAD_MM * pixels_per_mm / kiosk->view.scale, 45, 170);
}

static void fit_view(struct kiosk *kiosk)
{
    struct vec field =
        kiosk->screen->shows_round ? kiosk->round.setup.field : kiosk_best_field(kiosk);

    kiosk->view = view_create(kiosk->panel.width, kiosk->panel.height, rotation(kiosk),
                              kiosk->settings->display.margin, field);
    kiosk->controls.field = field;
    kiosk->controls.finger_lead = finger_lead(kiosk);
}

struct kiosk *kiosk_create(const struct settings *settings, void *const levels[GAME_COUNT],
                           uint64_t seed)
{
    struct kiosk *kiosk = allocate(1, sizeof(*kiosk));

    kiosk->settings = kiosk->controls.settings = settings;
    kiosk->levels = levels;
    kiosk->rng = rng_seed(seed);
    kiosk->panel = (struct panel){ .width = 1280, .height = 720 };
    round_init(&kiosk->round);
    kiosk_cut(kiosk, &screen_title);
    kiosk->controls.mouse = box_of(kiosk->view.field).centre;
    return kiosk;
}

void kiosk_destroy(struct kiosk *kiosk)
{
    if (!kiosk)
        return;
    round_free(&kiosk->round);
    free(kiosk);
}

void kiosk_set_panel(struct kiosk *kiosk, struct panel panel)
{
    kiosk->panel = panel;
    kiosk->wipe_ticks = 0;
    fit_view(kiosk);
}

/* The screen that takes the place of one that cannot be shown now. */
static const struct screen *allowed(const struct kiosk *kiosk, const struct screen *screen)
{
    if (screen->for_operator || screen->finishes)
        return screen;
    if (*kiosk->reports.settings_fault.message)
        return &screen_error;
    if (kiosk->closing)
        return &screen_closed;
    return screen->idle ? &screen_title : screen;
}

static bool has_kiosk_tune(const struct kiosk *kiosk, const struct screen *screen)
{
    if (screen->shows_round || screen->for_operator || screen->idle)
        return false;
    return !screen->attract || kiosk->settings->sound.attract;
}

void kiosk_cut(struct kiosk *kiosk, const struct screen *screen)
{
    screen = allowed(kiosk, screen);
    if (screen != &screen_play)
        credits_end_play(kiosk, screen->for_operator);
    if (screen->idle || screen->for_operator)
        kiosk->wipe_ticks = 0;
    kiosk->screen = screen;
    kiosk->service.confirm_until = 0;
    kiosk->ticks = kiosk->idle_ticks = kiosk->focus = 0;
    kiosk->pressed_at = -TICKS_PER_SECOND;
    kiosk->output.sounds.tune = has_kiosk_tune(kiosk, screen) ? "tune/kiosk" : NULL;
    if (screen->enter)
        screen->enter(kiosk);
    fit_view(kiosk);
}

void kiosk_go(struct kiosk *kiosk, const struct screen *screen)
{
    draw_begin(&kiosk->outgoing, kiosk->view.field, 0);
    kiosk->screen->draw(kiosk, &kiosk->outgoing);
    kiosk->wipe_ticks = WIPE_TICKS;
    kiosk_cut(kiosk, screen);
}

static void leave_if_not_allowed(struct kiosk *kiosk)
{
    if (allowed(kiosk, kiosk->screen) != kiosk->screen)
        kiosk_cut(kiosk, kiosk->screen);
}

void kiosk_set_open(struct kiosk *kiosk, bool open)
{
    kiosk->closing = !open;
    leave_if_not_allowed(kiosk);
}

void kiosk_settings_changed(struct kiosk *kiosk)
{
    kiosk->wipe_ticks = 0;
    /* Whatever was chosen may no longer be on offer. */
    if (!kiosk->screen->finishes && !kiosk->screen->for_operator)
        kiosk_cut(kiosk, &screen_title);
    fit_view(kiosk);
}

void kiosk_go_home(struct kiosk *kiosk)
{
    kiosk_go(kiosk, kiosk->settings->game.enabled.count > 1 ? &screen_menu : &screen_title);
}

void kiosk_start_round(struct kiosk *kiosk, int level)
{
    const struct score_table *table = &kiosk->reports.tables[kiosk->chosen][PERIOD_ALL_TIME];

    round_start(&kiosk->round, games[kiosk->chosen],
                (struct game_setup){
                    .seed = rng_next(&kiosk->rng),
                    .field = kiosk_best_field(kiosk),
                    .difficulty = kiosk->settings->game.difficulty,
                    .level = level,
                    .best = table->count ? table->rows[0].value : 0,
                    .follow = kiosk->settings->sky.follow,
                    .levels = kiosk->levels[kiosk->chosen],
                });
    controls_rest(&kiosk->controls, kiosk->round.status.avatar);
    kiosk->result.score = (struct score){ 0 };
    kiosk->result.storing = false;
}

void kiosk_request(struct kiosk *kiosk, struct request request)
{
    if (kiosk->output.request_count < MAX_REQUESTS)
        kiosk->output.requests[kiosk->output.request_count++] = request;
}

struct reports *kiosk_reports(struct kiosk *kiosk)
{
    return &kiosk->reports;
}

enum difficulty kiosk_difficulty(const struct kiosk *kiosk)
{
    if (kiosk->screen->finishes || kiosk->screen == &screen_scores)
        return kiosk->round.setup.difficulty;
    return kiosk->settings->game.difficulty;
}

bool kiosk_allows_name(const struct kiosk *kiosk, const char *name)
{
    return !name_is_rude(name) && !name_is_listed(name, &kiosk->settings->scores.banned) &&
           (*name == BADGE_MARK || !name_is_listed(name, &kiosk->reports.banned));
}

void kiosk_score_stored(struct kiosk *kiosk, int64_t id)
{
    if (kiosk->result.storing)
        kiosk->result.score.id = id;
    kiosk->result.storing = false;
}

int kiosk_result_row(const struct kiosk *kiosk, enum period period)
{
    return score_table_find(&kiosk->reports.tables[kiosk->chosen][period], kiosk->result.score.id);
}

/* Ticks past the operator's idle time; negative until then. */
static int overdue_ticks(const struct kiosk *kiosk)
{
    int seconds =
        kiosk->screen->for_operator ? OPERATOR_IDLE_SECONDS : kiosk->settings->kiosk.idle_seconds;

    return kiosk->idle_ticks - seconds * TICKS_PER_SECOND;
}

static bool asking(const struct kiosk *kiosk)
{
    return kiosk->screen->asks_first && overdue_ticks(kiosk) >= 0;
}

static void leave_attract(struct kiosk *kiosk)
{
    sound_play(&kiosk->output.sounds, "start");
    if (kiosk->settings->game.enabled.count == 1)
        credits_admit(kiosk, &screen_hint);
    else
        kiosk_go(kiosk, &screen_menu);
}

/* True for one of the cabinet's own switches, which work on every screen. */
static bool take_switch(struct kiosk *kiosk, const struct player_event *event)
{
    if (event->type != INPUT_PRESS && event->type != INPUT_RELEASE)
        return false;

    enum control control = keymap_lookup(&kiosk->settings->keys, event->code);

    if (control < CONTROL_COIN1)
        return false;
    if (!switches_pulse(&kiosk->switches, event))
        return true;
    if (control != CONTROL_SERVICE) {
        kiosk->coin_heard = true;
        kiosk_request(kiosk, (struct request){ REQUEST_COIN, .control = control });
    } else if (kiosk->screen != &screen_input_test) {
        kiosk_open_service(kiosk);
    }
    return true;
}

static struct player_event in_field_units(const struct view *view, struct player_event event)
{
    if (event.type == INPUT_DOWN || event.type == INPUT_MOVE || event.type == INPUT_UP ||
        event.type == INPUT_POINT)
        event.at = view_to_field(view, event.at);
    return event;
}

void kiosk_input(struct kiosk *kiosk, const struct player_event *event)
{
    struct player_event local = in_field_units(&kiosk->view, *event);
    struct gesture gesture = controls_take(&kiosk->controls, &local);
    bool answers_question = asking(kiosk);

    if (gesture.kind != GESTURE_NONE)
        kiosk->idle_ticks = 0;

    if (take_switch(kiosk, event) && kiosk->screen != &screen_input_test)
        return;

    if (kiosk->screen->attract) {
        if (gesture.kind == GESTURE_TAP || gesture.kind == GESTURE_KEY)
            leave_attract(kiosk);
    } else if (kiosk->screen->act && !answers_question && kiosk->wipe_ticks == 0) {
        kiosk->screen->act(kiosk, &gesture);
    }
}

/* Leaves a screen before its visitor has finished with it. */
static void abandon_for(struct kiosk *kiosk, const struct screen *screen)
{
    if (kiosk->screen->time_out)
        kiosk->screen->time_out(kiosk);
    kiosk_go(kiosk, screen);
}

/* Not during a game, which a finger resting in the corner must not end. */
static bool asks_for_keypad(const struct kiosk *kiosk)
{
    struct box corner = box_at(vec(0, 0), 280, 280);

    return *kiosk->settings->
            operator.pin && !kiosk->screen->finishes && !kiosk->screen->for_operator &&
            controls_hold_ticks(&kiosk->controls, corner) == CORNER_HOLD_TICKS;
}

void kiosk_tick(struct kiosk *kiosk)
{
    const struct screen *screen = kiosk->screen;
    struct gesture repeat = controls_tick(&kiosk->controls);

    count_down(&kiosk->wipe_ticks);
    kiosk->round.moving = false;
    kiosk->idle_ticks = screen->attract || screen->idle ? 0 : kiosk->idle_ticks + 1;
    credits_tick(kiosk);
    if (asks_for_keypad(kiosk)) {
        kiosk_cut(kiosk, &screen_pin);
        return;
    }
    if (overdue_ticks(kiosk) >= (screen->asks_first ? ASKING_TICKS : 0)) {
        abandon_for(kiosk, &screen_title);
        return;
    }
    if (asking(kiosk)) {
        if (overdue_ticks(kiosk) == 0)
            sound_play(&kiosk->output.sounds, "warning");
        return;
    }
    if (repeat.kind != GESTURE_NONE) {
        kiosk->idle_ticks = 0;
        if (screen->act)
            screen->act(kiosk, &repeat);
    }
    kiosk->ticks += kiosk->ticks < INT_MAX;
    if (kiosk->screen->tick)
        kiosk->screen->tick(kiosk);
}

void kiosk_play(struct kiosk *kiosk, int game, int level)
{
    credits_end_play(kiosk, true);
    kiosk->chosen = game;
    kiosk->wipe_ticks = 0;
    kiosk_start_round(kiosk, level);
    credits_start_play(kiosk, false);
    kiosk_cut(kiosk, &screen_play);
}

void kiosk_set_bot(struct kiosk *kiosk, enum bot_skill skill)
{
    kiosk->bot = skill;
    if (skill != BOT_OFF)
        kiosk->idle_ticks = 0;
}

void kiosk_calibrate(struct kiosk *kiosk)
{
    kiosk->calibrating.afterwards = &screen_title;
    abandon_for(kiosk, &screen_calibrate);
}

void kiosk_open_service(struct kiosk *kiosk)
{
    abandon_for(kiosk, &screen_service);
}

struct kiosk_output *kiosk_output(struct kiosk *kiosk)
{
    return &kiosk->output;
}

const struct view *kiosk_view(const struct kiosk *kiosk)
{
    return &kiosk->view;
}

static bool cursor_shows(const struct kiosk *kiosk)
{
    const struct controls *controls = &kiosk->controls;
    bool over_avatar = kiosk->screen->shows_round && !kiosk->round.status.ending &&
                       vec_distance(controls->mouse, kiosk->round.status.avatar) < 50;

    return controls_cursor_shows(controls) && !over_avatar && !kiosk->screen->idle;
}

void kiosk_draw(const struct kiosk *kiosk, float lag, struct draw_list *list)
{
    draw_begin(list, kiosk->view.field, asking(kiosk) ? 0 : lag);
    if (kiosk->wipe_ticks > WIPE_TICKS / 2)
        *list = kiosk->outgoing;
    else
        kiosk->screen->draw(kiosk, list);

    list->field = kiosk->view.field;
    list->lag = lag;
    credits_draw(kiosk, list);
    if (asking(kiosk))
        draw_still_there(list, overdue_ticks(kiosk), ASKING_TICKS);
    if (kiosk->wipe_ticks > 0)
        draw_wipe(list, WIPE_TICKS - kiosk->wipe_ticks);
    if (cursor_shows(kiosk))
        draw_picture(list, "kiosk/cursor", kiosk->controls.mouse);
}

struct kiosk_status kiosk_status(const struct kiosk *kiosk)
{
    const struct screen *screen = kiosk->screen;

    return (struct kiosk_status){
        .screen = screen->name,
        .page = screen->page,
        .asking = asking(kiosk),
        .closed = screen == &screen_closed,
        .in_service = screen->for_operator,
        .in_visit = screen->finishes,
        .held = controls_held_count(&kiosk->controls),
        .stuck_touch_seconds = controls_stuck_seconds(&kiosk->controls, false),
        .stuck_key_seconds = controls_stuck_seconds(&kiosk->controls, true),
        .game = screen->about_game ? games[kiosk->chosen] : NULL,
        .state = screen->shows_round && !screen->attract ? kiosk->round.state : NULL,
    };
}

struct hotspots kiosk_hotspots(const struct kiosk *kiosk)
{
    struct hotspots spots = { .focus = kiosk->screen->secret ? -1 : kiosk->focus };

    if (kiosk->screen->hotspots)
        kiosk->screen->hotspots(kiosk, &spots);
    return spots;
}
