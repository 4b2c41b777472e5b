#include "kiosk/kiosk.h"

#include <stdlib.h>

#include "kiosk/overlays.h"
#include "kiosk/screen.h"

enum { ASKING_TICKS = SECONDS(20), FINGER_LEAD_MM = 20 };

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

void kiosk_cut(struct kiosk *kiosk, const struct screen *screen)
{
    kiosk->screen = screen;
    kiosk->ticks = kiosk->idle_ticks = kiosk->focus = 0;
    kiosk->pressed_at = -TICKS_PER_SECOND;
    kiosk->output.sounds.tune = screen->shows_round ? NULL : "tune/kiosk";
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

void kiosk_go_home(struct kiosk *kiosk)
{
    kiosk_go(kiosk, kiosk->settings->game.enabled.count > 1 ? &screen_menu : &screen_title);
}

void kiosk_start_round(struct kiosk *kiosk, int level)
{
    const struct score_table *table = &kiosk->tables[kiosk->chosen][PERIOD_ALL_TIME];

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

struct score_table *kiosk_table(struct kiosk *kiosk, int game, enum period period)
{
    return &kiosk->tables[game][period];
}

void kiosk_score_stored(struct kiosk *kiosk, int64_t id)
{
    if (kiosk->result.storing)
        kiosk->result.score.id = id;
    kiosk->result.storing = false;
}

int kiosk_result_row(const struct kiosk *kiosk, enum period period)
{
    return score_table_find(&kiosk->tables[kiosk->chosen][period], kiosk->result.score.id);
}

/* Ticks past the operator's idle time; negative until then. */
static int overdue_ticks(const struct kiosk *kiosk)
{
    return kiosk->idle_ticks - kiosk->settings->kiosk.idle_seconds * TICKS_PER_SECOND;
}

static bool asking(const struct kiosk *kiosk)
{
    return kiosk->screen->asks_first && overdue_ticks(kiosk) >= 0;
}

static void leave_attract(struct kiosk *kiosk)
{
    bool one_game = kiosk->settings->game.enabled.count == 1;

    kiosk->output.sounds.count = 0;
    sound_play(&kiosk->output.sounds, "start");
    kiosk_go(kiosk, one_game ? &screen_hint : &screen_menu);
}

static struct input_event in_field_units(const struct view *view, struct input_event event)
{
    if (event.type == INPUT_DOWN || event.type == INPUT_MOVE || event.type == INPUT_UP ||
        event.type == INPUT_POINT)
        event.at = view_to_field(view, event.at);
    return event;
}

void kiosk_input(struct kiosk *kiosk, const struct input_event *event)
{
    struct input_event local = in_field_units(&kiosk->view, *event);
    struct gesture gesture = controls_take(&kiosk->controls, &local);
    bool answers_question = asking(kiosk);

    if (gesture.kind != GESTURE_NONE)
        kiosk->idle_ticks = 0;

    if (kiosk->screen->attract) {
        if (gesture.kind == GESTURE_TAP || gesture.kind == GESTURE_KEY)
            leave_attract(kiosk);
    } else if (kiosk->screen->act && !answers_question && kiosk->wipe_ticks == 0) {
        kiosk->screen->act(kiosk, &gesture);
    }
}

static void time_out(struct kiosk *kiosk)
{
    if (kiosk->screen->time_out)
        kiosk->screen->time_out(kiosk);
    kiosk_go(kiosk, &screen_title);
}

void kiosk_tick(struct kiosk *kiosk)
{
    const struct screen *screen = kiosk->screen;
    struct gesture repeat = controls_tick(&kiosk->controls);

    count_down(&kiosk->wipe_ticks);
    kiosk->round.moving = false;
    kiosk->idle_ticks += !screen->attract;
    if (overdue_ticks(kiosk) >= (screen->asks_first ? ASKING_TICKS : 0)) {
        time_out(kiosk);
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
    kiosk->ticks++;
    if (kiosk->screen->tick)
        kiosk->screen->tick(kiosk);
}

void kiosk_play(struct kiosk *kiosk, int game, int level)
{
    kiosk->chosen = game;
    kiosk->wipe_ticks = 0;
    kiosk_start_round(kiosk, level);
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
    if (kiosk->screen->time_out)
        kiosk->screen->time_out(kiosk);
    kiosk->wipe_ticks = 0;
    kiosk_cut(kiosk, &screen_calibrate);
}

struct kiosk_output *kiosk_output(struct kiosk *kiosk)
{
    if (kiosk->screen->attract && !kiosk->settings->sound.attract) {
        kiosk->output.sounds.count = 0;
        kiosk->output.sounds.tune = NULL;
    }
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

    return controls_cursor_shows(controls) && !over_avatar;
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
        .held = controls_held_count(&kiosk->controls),
        .game = screen->about_game ? games[kiosk->chosen] : NULL,
        .state = screen->shows_round && !screen->attract ? kiosk->round.state : NULL,
    };
}

struct hotspots kiosk_hotspots(const struct kiosk *kiosk)
{
    struct hotspots spots = { .focus = kiosk->focus };

    if (kiosk->screen->hotspots)
        kiosk->screen->hotspots(kiosk, &spots);
    return spots;
}
