#include "daemon/records.h"

#include <string.h>

#include "base/log.h"

void records_refresh(struct daemon *daemon)
{
    struct board board = { .difficulty = difficulty_names[daemon->settings->game.difficulty] };

    for (int game = 0; game < GAME_COUNT; game++) {
        board.game = game_ids[game];
        for (enum period period = 0; period < PERIOD_COUNT; period++)
            store_read_table(daemon->store, board, period, daemon_wall_time(daemon),
                             kiosk_table(daemon->kiosk, game, period));
    }
}

static void catch_up(struct daemon *daemon)
{
    if (daemon->options->script)
        store_settle(daemon->store);
    records_refresh(daemon);
    if (daemon->storing_id && store_settled(daemon->store)) {
        kiosk_score_stored(daemon->kiosk, daemon->storing_id);
        daemon->storing_id = 0;
    }
}

static int on_store(sd_event_source *source, int fd, uint32_t events, void *context)
{
    struct daemon *daemon = context;

    (void)source, (void)fd, (void)events;
    store_dispatch(daemon->store);
    catch_up(daemon);
    return 0;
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

    if (result < 0)
        return error_set(err, "cannot watch the store: %s", strerror(-result));
    catch_up(daemon);
    return true;
}

void records_close(struct daemon *daemon)
{
    sd_event_source_unref(daemon->store_source);
    if (daemon->store)
        store_close(daemon->store);
}

bool records_calibration(void *context, const char *identity, struct calibration *out)
{
    struct daemon *daemon = context;

    return store_calibration(daemon->store, identity, out->matrix);
}

static void keep_calibration(struct daemon *daemon, const struct request *request)
{
    const struct input_device_info *info;

    for (int i = 0; daemon->devices && (info = input_devices_info(daemon->devices, i)); i++) {
        if (info->device == request->device) {
            log_info("calibrated %s", info->name);
            store_set_calibration(daemon->store, info->identity, request->calibration.matrix);
            input_devices_recalibrate(daemon->devices);
            return;
        }
    }
}

static void add_score(struct daemon *daemon, const struct request *request)
{
    struct board board = { game_ids[request->game], difficulty_names[request->difficulty] };
    struct score score = request->score;

    score.at = daemon_wall_time(daemon);
    daemon->storing_id = store_add_score(daemon->store, board, &score);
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
    case REQUEST_CALIBRATE:
        keep_calibration(daemon, request);
        break;
    }
    catch_up(daemon);
}
