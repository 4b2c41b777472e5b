/* The books, health and frame times, in Prometheus's text format. */
#include <inttypes.h>
#include <stdlib.h>

#include "daemon/commands/commands.h"
#include "store/books.h"

static void declare(FILE *out, const char *name, const char *type, const char *help)
{
    fprintf(out, "# HELP mousehole_%s %s\n# TYPE mousehole_%s %s\n", name, help, name, type);
}

static void gauge(FILE *out, const char *name, const char *help, double value)
{
    declare(out, name, "gauge", help);
    fprintf(out, "mousehole_%s %.9g\n", name, value);
}

static void write_books(FILE *out, struct daemon *daemon)
{
    struct books_summary books[GAME_COUNT + 1];
    struct till till;

    for (int game = 0; game <= GAME_COUNT; game++)
        store_read_books(daemon->store, game_ids[game], daemon_wall_time(daemon), &books[game]);
    for (enum figure figure = 0; figure < FIGURE_COUNT; figure++) {
        bool by_game = figure == FIGURE_PLAYS || figure == FIGURE_PLAY_SECONDS;
        char name[64];

        snprintf(name, sizeof(name), "%s_total", figure_names[figure]);
        declare(out, name, "counter", "A lifetime total from the books.");
        for (int game = 0; by_game && game < GAME_COUNT; game++)
            fprintf(out, "mousehole_%s{game=\"%s\"} %" PRId64 "\n", name, game_ids[game],
                    books[game].lifetime.of[figure]);
        if (!by_game)
            fprintf(out, "mousehole_%s %" PRId64 "\n", name, books[GAME_COUNT].lifetime.of[figure]);
    }
    store_read_till(daemon->store, &till);
    gauge(out, "credits", "Credits in hand.", till.credits);
}

static void write_health(FILE *out, struct daemon *daemon)
{
    const struct input_device_info *info;
    struct health health;
    int troubles = 0;
    int devices = 0;

    health_describe(daemon, &health);
    for (int i = 0; i < health.count; i++)
        troubles += health.lines[i].trouble;
    for (int i = 0; (info = daemon_device(daemon, i)); i++)
        devices += !info->passed_over[0];

    gauge(out, "troubles", "Faults that status lists.", troubles);
    gauge(out, "open", "0 while the kiosk is closed.", !kiosk_status(daemon->kiosk).closed);
    gauge(out, "settings_ok", "1 if the settings files loaded.", !*daemon->config.fault.message);
    gauge(out, "storage_ok", "1 if storage has no fault.", !store_trouble(daemon->store));
    gauge(out, "screen_connected", "1 if there is a screen.",
          display_info(daemon->display)->connected);
    gauge(out, "sound_playing", "1 if a sound card is in use.", audio_state(daemon->audio).playing);
    gauge(out, "input_devices", "Input devices in use.", devices);
}

static void write_frame_times(FILE *out, const struct frame_times *times)
{
    int64_t so_far = 0;

    declare(out, "frame_seconds", "histogram", "Time taken to draw each frame.");
    for (int i = 0; i < FRAME_BUCKETS - 1; i++) {
        so_far += times->buckets[i];
        fprintf(out, "mousehole_frame_seconds_bucket{le=\"%g\"} %" PRId64 "\n",
                (double)(FIRST_BUCKET_USEC << i) / USEC_PER_SECOND, so_far);
    }
    fprintf(out, "mousehole_frame_seconds_bucket{le=\"+Inf\"} %" PRId64 "\n", times->count);
    fprintf(out, "mousehole_frame_seconds_sum %.6f\n", (double)times->total / USEC_PER_SECOND);
    fprintf(out, "mousehole_frame_seconds_count %" PRId64 "\n", times->count);
    gauge(out, "worst_frame_seconds", "The slowest frame since the start.",
          (double)times->worst / USEC_PER_SECOND);
}

bool command_metrics(struct call *call)
{
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);

    if (!out)
        return error_set(call->err, "out of memory");
    write_books(out, call->daemon);
    write_health(out, call->daemon);
    write_frame_times(out, &call->daemon->frame_times);
    fclose(out);
    json_object_set_new(call->reply, "text", json_text(text));
    free(text);
    return true;
}
