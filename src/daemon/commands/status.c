/* Commands that report. */
#include <string.h>

#include "daemon/commands/commands.h"
#include "daemon/records/records.h"
#include "daemon/words.h"

/* Rounded, so that a float's noise does not show. */
static json_t *measure(float value)
{
    return json_real(round((double)value * 1000) / 1000);
}

static json_t *lines_of(const char *text)
{
    json_t *lines = json_array();

    for (size_t length; *text; text += length + (text[length] == '\n')) {
        char line[1024];

        length = strcspn(text, "\n");
        snprintf(line, sizeof(line), "%.*s", (int)length, text);
        json_array_append_new(lines, json_text(line));
    }
    return lines;
}

static json_t *describe_display(const struct daemon *daemon)
{
    const struct display_info *info = display_info(daemon->display);

    return json_pack("{ss si si sb so sf si so}", "backend", info->backend, "width", info->width,
                     "height", info->height, "connected", info->connected, "name",
                     json_text(info->name), "refresh_hz", info->refresh_mhz / 1000.0, "rotation",
                     kiosk_view(daemon->kiosk)->rotation, "notes", lines_of(info->notes));
}

static json_t *describe_inputs(const struct daemon *daemon)
{
    json_t *inputs = json_array();
    const struct input_device_info *info;

    for (int i = 0; (info = daemon_device(daemon, i)); i++)
        json_array_append_new(
            inputs, json_pack("{ss so ss? so*}", "path", info->path, "name", json_text(info->name),
                              "kind", info->kind, "passed_over",
                              info->passed_over[0] ? json_text(info->passed_over) : NULL));
    return inputs;
}

static void describe_buttons(json_t *reply, const struct daemon *daemon)
{
    const struct view *view = kiosk_view(daemon->kiosk);
    struct hotspots spots = kiosk_hotspots(daemon->kiosk);
    json_t *buttons = json_object();

    for (const struct hotspot *spot = spots.spots; spot < spots.spots + spots.count; spot++) {
        struct vec at = view_to_panel(view, spot->box.centre);

        json_object_set_new(buttons, spot->name,
                            json_pack("{si si}", "x", (int)lroundf(at.x * (float)view->panel_width),
                                      "y", (int)lroundf(at.y * (float)view->panel_height)));
    }
    json_object_set_new(reply, "buttons", buttons);
    if (spots.focus >= 0 && spots.focus < spots.count)
        json_object_set_new(reply, "focus", json_string(spots.spots[spots.focus].name));
}

static json_t *describe_thing(const struct thing *thing)
{
    json_t *out = json_pack("{ss so so}", "kind", thing->kind, "x", measure(thing->at.x), "y",
                            measure(thing->at.y));

    if (thing->radius > 0) {
        json_object_set_new(out, "r", measure(thing->radius));
    } else {
        json_object_set_new(out, "w", measure(thing->size.x));
        json_object_set_new(out, "h", measure(thing->size.y));
    }
    json_object_set_new(out, "value", json_integer(thing->value));
    return out;
}

static void describe_play(json_t *reply, const struct game *game, const void *state,
                          struct vec field)
{
    struct game_status status = game->status(state);
    struct thing_list things;
    json_t *described = json_array();

    things.count = 0;
    game->things(state, &things);
    for (int i = 0; i < things.count; i++)
        json_array_append_new(described, describe_thing(&things.things[i]));
    json_object_update_new(
        reply, json_pack("{si si si so so* s{si si} so}", "score", status.score, "lives",
                         status.lives, "level", status.level, "timer", measure(status.timer),
                         "rage", game->has_rage ? measure(status.rage) : NULL, "field", "w",
                         (int)field.x, "h", (int)field.y, "things", described));
}

static void describe_health(json_t *reply, struct daemon *daemon)
{
    const char *storage = store_trouble(daemon->store);
    const char *settings = daemon->config.fault.message;
    const struct faults *theme = &daemon->theme->faults;
    json_t *troubles = json_array();
    struct health health;

    json_object_set_new(reply, "storage", json_text(storage ? storage : "ok"));
    json_object_set_new(reply, "settings", json_text(*settings ? settings : "ok"));
    json_object_set_new(reply, "theme", json_text(theme->count ? theme->first.message : "ok"));
    json_object_set_new(reply, "sound", json_text(audio_state(daemon->audio).text));
    health_describe(daemon, &health);
    for (int i = 0; i < health.count; i++)
        if (health.lines[i].trouble)
            json_array_append_new(troubles, json_text(health.lines[i].text));
    json_object_set_new(reply, "troubles", troubles);
}

bool command_status(struct call *call)
{
    struct daemon *daemon = call->daemon;
    struct kiosk_status status = kiosk_status(daemon->kiosk);
    const struct till *till = &kiosk_reports(daemon->kiosk)->till;

    json_object_update_new(
        call->reply,
        json_pack("{ss ss* sb si si sI so so si ss*}", "screen", status.screen, "page", status.page,
                  "still_there", status.asking, "credits", till->credits, "coins", till->coins,
                  "frames", (json_int_t)daemon->frame_times.count, "display",
                  describe_display(daemon), "inputs", describe_inputs(daemon), "held", status.held,
                  "game", status.game ? status.game->id : NULL));
    json_object_update_new(call->reply, json_pack("{ss sb sb}", "language", status.language, "slow",
                                                  status.slow, "low", status.low));
    describe_health(call->reply, daemon);
    describe_buttons(call->reply, daemon);
    if (status.game && status.state)
        describe_play(call->reply, status.game, status.state, kiosk_view(daemon->kiosk)->field);
    return true;
}

bool command_scores(struct call *call)
{
    /* The periods in order, at each speed. */
    static const char *const periods[] = { "all", "today", "slow", "slow-today", NULL };
    struct daemon *daemon = call->daemon;
    struct score_table table;
    int game;
    int period = PERIOD_ALL_TIME;

    if (!word_choice(call->arguments[0], "game", game_ids, &game, call->err) ||
        (call->arguments[1] &&
         !word_choice(call->arguments[1], "table", periods, &period, call->err)))
        return false;

    struct board board =
        records_board(game, daemon->settings->game.difficulty, period >= PERIOD_COUNT);
    json_t *scores = json_array();

    records_read_table(daemon, board, period % PERIOD_COUNT, &table);
    for (const struct score *row = table.rows; row < table.rows + table.count; row++)
        json_array_append_new(scores, json_pack("{sI so si sI}", "id", (json_int_t)row->id, "name",
                                                json_text(row->name), "score", row->value, "at",
                                                (json_int_t)row->at));
    json_object_set_new(call->reply, "scores", scores);
    return true;
}
