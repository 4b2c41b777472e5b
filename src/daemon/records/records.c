#include "daemon/records/records.h"

#include <stdlib.h>
#include <string.h>

#include "base/log.h"
#include "store/books.h"
#include "store/calibration.h"
#include "store/moderation.h"
#include "store/values.h"

#define WRONG_PINS_KEY "wrong-pins"

struct board records_board(int game, enum difficulty difficulty, bool slow)
{
    /* These names are stored, so they never change. */
    static const char *const slow_names[DIFFICULTY_COUNT] = {
        [DIFFICULTY_EASY] = "easy-slow",
        [DIFFICULTY_NORMAL] = "normal-slow",
        [DIFFICULTY_HARD] = "hard-slow",
        [DIFFICULTY_CLASSIC] = "classic-slow",
    };

    return (struct board){ game_ids[game], (slow ? slow_names : difficulty_names)[difficulty] };
}

void records_read_table(struct daemon *daemon, struct board board, enum period period,
                        struct score_table *table)
{
    store_read_table(daemon->store, board, period, daemon_wall_time(daemon), table);
    for (struct score *row = table->rows; row < table->rows + table->count; row++)
        if (*row->name && (daemon->settings->scores.names == NAMES_NONE ||
                           !kiosk_allows_name(daemon->kiosk, row->name)))
            row->name[0] = '\0';
}

static void report_to_operator(struct daemon *daemon, struct reports *reports)
{
    for (int game = 0; game <= GAME_COUNT; game++)
        store_read_books(daemon->store, game_ids[game], daemon_wall_time(daemon),
                         &reports->books[game]);
    reports->weekday = daemon_local_time(daemon).tm_wday;
    reports->can_undo = store_can_undo(daemon->store);
    health_describe(daemon, &reports->health);
}

/* False while the screen must not show the records as they stand. */
static bool review_unsaved(struct daemon *daemon)
{
    struct unsaved *unsaved = &daemon->unsaved;

    if (daemon->options->script)
        store_settle(daemon->store);
    unsaved_note(unsaved, store_last_write(daemon->store), NULL, clock_now());
    unsaved_release(unsaved, store_last_tried(daemon->store), clock_now());
    if (unsaved->count > 0) {
        sd_event_source_set_time(daemon->overdue_source, unsaved->writes[0].due);
        sd_event_source_set_enabled(daemon->overdue_source, SD_EVENT_ONESHOT);
    }
    return !unsaved_has_records(unsaved);
}

static void report_records(struct daemon *daemon, struct reports *reports)
{
    daemon->reported.difficulty = kiosk_difficulty(daemon->kiosk);
    daemon->reported.in_service = kiosk_status(daemon->kiosk).in_service;
    for (int game = 0; game < GAME_COUNT; game++) {
        for (int slow = false; slow <= true; slow++) {
            struct board board = records_board(game, daemon->reported.difficulty, slow);

            for (enum period period = 0; period < PERIOD_COUNT; period++)
                records_read_table(daemon, board, period, &reports->tables[game][slow][period]);
        }
    }
    if (daemon->reported.in_service)
        report_to_operator(daemon, reports);
    if (daemon->storing_id)
        kiosk_score_stored(daemon->kiosk, daemon->storing_id);
    daemon->storing_id = 0;
}

void records_refresh(struct daemon *daemon)
{
    struct reports *reports = kiosk_reports(daemon->kiosk);
    bool showable = review_unsaved(daemon);
    struct till till;

    store_read_till(daemon->store, &till);
    reports->till = unsaved_withhold(&daemon->unsaved, till);
    store_read_banned(daemon->store, &reports->banned);
    if (showable)
        report_records(daemon, reports);
}

void records_catch_up(struct daemon *daemon)
{
    struct value wrong_pins;

    if (review_unsaved(daemon) && configuration_update(&daemon->config))
        daemon_apply_settings(daemon);
    cashier_update(daemon);
    if (store_read_value(daemon->store, SHELF_STATE, WRONG_PINS_KEY, &wrong_pins))
        kiosk_reports(daemon->kiosk)->wrong_pins = (int)strtol(wrong_pins.text, NULL, 10);
    if (daemon->devices)
        input_devices_recalibrate(daemon->devices);
    records_refresh(daemon);
}

static int on_overdue(sd_event_source *source, uint64_t now, void *daemon)
{
    (void)source, (void)now;
    records_catch_up(daemon);
    daemon_serve_kiosk(daemon);
    return 0;
}

static int on_store(sd_event_source *source, int fd, uint32_t events, void *context)
{
    struct daemon *daemon = context;

    (void)fd, (void)events;
    store_dispatch(daemon->store);
    return on_overdue(source, 0, daemon);
}

bool records_open(struct daemon *daemon, struct error *err)
{
    const char *dir = daemon->options->state_dir;
    struct path usual;

    /* A script keeps nothing unless it is told where, so that it plays the same every time. */
    if (!dir && !daemon->options->script) {
        usual = paths_state_dir();
        dir = usual.text;
    }
    daemon->store = store_open(dir, err);
    if (!daemon->store)
        return false;

    int result = sd_event_add_io(daemon->loop, &daemon->store_source, store_fd(daemon->store),
                                 EPOLLIN, on_store, daemon);

    if (result >= 0)
        result = sd_event_add_time(daemon->loop, &daemon->overdue_source, CLOCK_MONOTONIC,
                                   UINT64_MAX, USEC_PER_MSEC, on_overdue, daemon);
    return result >= 0 || error_set(err, "cannot watch the store: %s", strerror(-result));
}

void records_close(struct daemon *daemon)
{
    sd_event_source_unref(daemon->store_source);
    sd_event_source_unref(daemon->overdue_source);
    if (daemon->store)
        store_close(daemon->store);
}

bool records_calibration(void *context, const char *identity, struct calibration *out)
{
    struct daemon *daemon = context;

    return store_read_calibration(daemon->store, identity, out);
}

static void keep_calibration(struct daemon *daemon, const struct request *request)
{
    const struct input_device_info *info;

    for (int i = 0; (info = daemon_device(daemon, i)); i++) {
        if (info->device == request->device) {
            log_info("calibrated %s", info->name);
            store_set_calibration(daemon->store, info->identity, &request->calibration);
            return;
        }
    }
}

static void add_score(struct daemon *daemon, const struct request *request)
{
    struct board board = records_board(request->game, request->difficulty, request->slow);
    struct score score = request->score;

    score.at = daemon_wall_time(daemon);
    daemon->storing_id = store_add_score(daemon->store, board, &score);
}

static void change_setting(struct daemon *daemon, const struct request *request)
{
    struct setting_key key = setting_key(request->setting);

    log_info("%s was changed in the service menu", key.text);
    store_set_value(daemon->store, SHELF_MENU, key.text,
                    *request->text.text ? request->text.text : NULL);
}

static void note_wrong_pins(struct daemon *daemon)
{
    int count = kiosk_reports(daemon->kiosk)->wrong_pins;
    char text[16];

    if (count > 0)
        log_warning("a wrong PIN was entered (%d in a row)", count);
    snprintf(text, sizeof(text), "%d", count);
    store_set_value(daemon->store, SHELF_STATE, WRONG_PINS_KEY, text);
}

void records_serve(struct daemon *daemon, const struct request *request)
{
    switch (request->kind) {
    case REQUEST_ADD_SCORE:
        add_score(daemon, request);
        break;
    case REQUEST_NAME_SCORE:
        store_name_score(daemon->store, request->score.id, request->score.name);
        break;
    case REQUEST_HIDE_SCORE:
        store_hide_score(daemon->store, request->score.id);
        break;
    case REQUEST_RESET_SCORES:
        store_reset_scores(daemon->store, game_ids[request->game]);
        break;
    case REQUEST_UNDO:
        store_undo_moderation(daemon->store);
        break;
    case REQUEST_COIN:
    case REQUEST_START_PLAY:
    case REQUEST_END_PLAY:
        cashier_serve(daemon, request);
        break;
    case REQUEST_CLEAR_CREDITS:
        cashier_clear(daemon);
        break;
    case REQUEST_NEW_PERIOD:
        store_new_period(daemon->store, daemon_wall_time(daemon));
        break;
    case REQUEST_SET:
        change_setting(daemon, request);
        break;
    case REQUEST_NOTE_PINS:
        note_wrong_pins(daemon);
        break;
    case REQUEST_CALIBRATE:
        keep_calibration(daemon, request);
        break;
    }
    records_catch_up(daemon);
}
