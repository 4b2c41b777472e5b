#include "kiosk/kiosk.h"

#include <stdlib.h>

#include "base/names.h"
#include "kiosk/credits.h"
#include "kiosk/framing.h"
#include "kiosk/preferences.h"
#include "kiosk/service/page.h"
#include "kiosk/widgets/overlays.h"

struct kiosk *kiosk_create(const struct settings *settings, void *const levels[GAME_COUNT],
                           uint64_t seed)
{
    static const struct theme plain;
    struct kiosk *kiosk = allocate(1, sizeof(*kiosk));

    kiosk->theme = &plain;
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
    framing_fit(kiosk);
}

void kiosk_set_theme(struct kiosk *kiosk, const struct theme *theme)
{
    kiosk->theme = theme;
    kiosk->wipe_ticks = 0;
    /* What these two show may be gone. */
    if (kiosk->screen == &screen_slide || kiosk->screen == &screen_language)
        kiosk_cut(kiosk, &screen_title);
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
    if (screen->attract || screen->idle || screen->for_operator)
        kiosk->preferences = (struct preferences){ 0 };
    kiosk->screen = screen;
    kiosk->service.confirm_until = 0;
    kiosk->ticks = kiosk->idle_ticks = kiosk->focus = 0;
    kiosk->pressed_at = -TICKS_PER_SECOND;
    kiosk->output.sounds.tune = has_kiosk_tune(kiosk, screen) ? "tune/kiosk" : NULL;
    if (screen->enter)
        screen->enter(kiosk);
    framing_fit(kiosk);
}

void kiosk_go(struct kiosk *kiosk, const struct screen *screen)
{
    kiosk_draw_screen(kiosk, 0, &kiosk->outgoing);
    kiosk->wipe_ticks = WIPE_TICKS;
    kiosk_cut(kiosk, screen);
    /* The old screen cannot be shown in a picture of another shape. */
    if (!vec_is_zero(vec_sub(kiosk->outgoing.field, kiosk->view.field)))
        kiosk->wipe_ticks = min_int(kiosk->wipe_ticks, WIPE_TICKS / 2);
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

bool kiosk_offers_chosen(const struct kiosk *kiosk)
{
    return game_choice_place(&kiosk->settings->game.enabled, kiosk->chosen) >= 0;
}

void kiosk_settings_changed(struct kiosk *kiosk)
{
    const struct screen *screen = kiosk->screen;
    bool menu_has_gone = screen == &screen_menu && kiosk->settings->game.enabled.count == 1;

    kiosk->wipe_ticks = 0;
    if (!screen->finishes && !screen->for_operator) {
        kiosk->focus = 0; /* its button may have gone */
        if (screen->attract || screen->idle || menu_has_gone || !kiosk_offers_chosen(kiosk))
            kiosk_cut(kiosk, &screen_title);
        leave_if_not_allowed(kiosk);
    }
    framing_fit(kiosk);
}

void kiosk_go_home(struct kiosk *kiosk)
{
    kiosk_go(kiosk, kiosk->settings->game.enabled.count > 1 ? &screen_menu : &screen_title);
}

const struct score_table *kiosk_table(const struct kiosk *kiosk, enum period period)
{
    if (kiosk->screen == &screen_moderation)
        return &kiosk->reports.tables[kiosk->service.game][kiosk->service.slow][period];
    return &kiosk->reports.tables[kiosk->chosen][kiosk->preferences.slow][period];
}

void kiosk_start_round(struct kiosk *kiosk, int level)
{
    const struct score_table *table = kiosk_table(kiosk, PERIOD_ALL_TIME);

    round_start(&kiosk->round, games[kiosk->chosen],
                (struct game_setup){
                    .seed = rng_next(&kiosk->rng),
                    .field = framing_best_field(kiosk),
                    .difficulty = kiosk->settings->game.difficulty,
                    .level = level,
                    .best = table->count ? table->rows[0].value : 0,
                    .follow = kiosk->settings->sky.follow,
                    .levels = kiosk->levels[kiosk->chosen],
                });
    kiosk->round.slow = kiosk->preferences.slow;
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

void kiosk_store_score(struct kiosk *kiosk)
{
    kiosk->result.storing = true;
    kiosk_request(kiosk, (struct request){
                             .kind = REQUEST_ADD_SCORE,
                             .game = kiosk->chosen,
                             .difficulty = kiosk->round.setup.difficulty,
                             .slow = kiosk->round.slow,
                             .score = kiosk->result.score,
                         });
}

void kiosk_scores_replaced(struct kiosk *kiosk)
{
    const struct score *rows = kiosk_table(kiosk, PERIOD_TODAY)->rows;
    int row = kiosk_result_row(kiosk, PERIOD_TODAY);
    bool is_in_backup =
        row >= 0 && rows[row].value == kiosk->result.score.value && !*rows[row].name;

    if (!kiosk->result.score.id || is_in_backup)
        return;
    kiosk->result.score.id = 0;
    if (kiosk->screen->finishes)
        kiosk_store_score(kiosk);
}

void kiosk_score_stored(struct kiosk *kiosk, int64_t id)
{
    if (kiosk->result.storing)
        kiosk->result.score.id = id;
    kiosk->result.storing = false;
}

int kiosk_result_row(const struct kiosk *kiosk, enum period period)
{
    return score_table_find(kiosk_table(kiosk, period), kiosk->result.score.id);
}

void kiosk_play(struct kiosk *kiosk, int game, int level)
{
    credits_end_play(kiosk, true);
    kiosk->chosen = game;
    kiosk->wipe_ticks = 0;
    kiosk->preferences.slow = false;
    kiosk->screen = &screen_play; /* the round is laid out for it */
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

struct kiosk_output *kiosk_output(struct kiosk *kiosk)
{
    return &kiosk->output;
}

const struct view *kiosk_view(const struct kiosk *kiosk)
{
    return &kiosk->view;
}

struct kiosk_status kiosk_status(const struct kiosk *kiosk)
{
    const struct screen *screen = kiosk->screen;

    return (struct kiosk_status){
        .screen = screen->name,
        .page = screen->page,
        .asking = kiosk_asked_ticks(kiosk) >= 0,
        .closed = screen == &screen_closed,
        .in_service = screen->for_operator,
        .in_visit = screen->finishes,
        .language = preferences_language(kiosk)->code,
        .slow = kiosk->preferences.slow,
        .low = framing_is_low(kiosk),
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
