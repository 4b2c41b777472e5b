/*
 * frames SEED WxH [GAME|screens]: draws real play, and prints what its frames
 * cost us and the peers. docs/performance.md gives the method.
 */
#include <err.h>
#include <stdlib.h>
#include <string.h>

#include "bench/frames/table.h"
#include "bench/stopwatch.h"
#include "bench/tour.h"
#include "daemon/frames/picture.h"
#include "games/list.h"

enum {
    GAME_SECONDS = 120,
    /* A wipe, and the first moments of what it uncovers. */
    CHANGE_FRAMES = SECONDS(0.5),
};

struct run {
    const char *game; /* NULL on the tour of the screens */
    struct rivals *rivals;
    struct pixels shown, before;
    struct kiosk_status status;
    int frames_on_screen;
    struct table table;
};

/* NULL for a frame that another tour measures, and for start-up. */
static struct scene *scene_on_show(struct run *run, const struct daemon *daemon)
{
    struct kiosk_status status = kiosk_status(daemon->kiosk);

    if (status.screen != run->status.screen || status.page != run->status.page)
        run->frames_on_screen = 0;
    run->status = status;
    run->frames_on_screen++;
    if (daemon->ticks <= CHANGE_FRAMES)
        return NULL;
    if (strcmp(status.screen, "play") == 0)
        return run->game ? table_scene(&run->table, run->game, true) : NULL;
    if (run->frames_on_screen <= CHANGE_FRAMES && !status.in_service)
        return table_scene(&run->table, "changing screen", false);
    return run->game ? NULL : table_scene(&run->table, status.screen, false);
}

/* Peers draw a sample of the frames, at a prime spacing that no animation keeps step with. */
static bool is_sampled(const struct run *run, const struct scene *scene)
{
    bool slow_to_draw = run->before.width * run->before.height > 1920 * 1080;

    return scene->frames %
               (scene->is_game ? (slow_to_draw ? 599 : 199) : (slow_to_draw ? 157 : 67)) ==
           37;
}

/* The helper is idle as a frame starts, so whatever it does meanwhile holds the frame up. */
static void draw_timed(struct cabinet *cabinet, struct scene *scene)
{
    struct daemon *daemon = &cabinet->daemon;
    double start = process_time();
    double own_start = thread_time();
    bool held = lookout_holds_frame(cabinet->lookout, daemon->kiosk, daemon->renderer);

    if (!held)
        picture_draw(daemon, 0);

    double drawing = held ? thread_time() - own_start : process_time() - start;
    double scan_start = thread_time();

    lookout_scan(cabinet->lookout, daemon->kiosk, daemon->renderer);

    double ours = drawing + thread_time() - scan_start;

    renderer_settle(daemon->renderer);
    if (scene)
        scene_add_frame(scene, ours, process_time() - start - ours);
}

static void draw_frame(struct cabinet *cabinet, void *context)
{
    struct run *run = context;
    struct daemon *daemon = &cabinet->daemon;
    struct scene *scene = scene_on_show(run, daemon);
    bool sampled = scene && is_sampled(run, scene);
    int64_t painted = daemon->frame_times.count;
    size_t size = pixels_size(&run->before);
    struct pixels back;

    display_acquire(daemon->display, &back);
    if (sampled)
        memcpy(run->before.data, back.data, size);
    draw_timed(cabinet, scene);
    if (daemon->frame_times.count > painted)
        run->shown = back;
    else if (sampled)
        memcpy(run->before.data, run->shown.data, size);
    if (!sampled)
        return;
    if (!run->rivals)
        run->rivals = rivals_create(daemon->assets.text, kiosk_view(daemon->kiosk));
    scene_add_sample(scene, rivals_draw(run->rivals, &daemon->frame, &run->shown, &run->before));
}

static void take_tour(struct run *run, uint64_t seed, const char *game)
{
    struct tour tour = { cabinet_open(run->before.width, run->before.height, seed), draw_frame,
                         run };

    run->game = game;
    if (game)
        tour_game(&tour, game, GAME_SECONDS);
    else
        tour_screens(&tour);
    cabinet_close(tour.cabinet);
}

int main(int argc, char **argv)
{
    static struct run run;
    char *end = "";
    int width = argc == 3 || argc == 4 ? (int)strtol(argv[2], &end, 10) : 0;
    int height = *end == 'x' ? (int)strtol(end + 1, NULL, 10) : 0;

    if (width <= 0 || height <= 0)
        errx(EXIT_USAGE, "usage: %s SEED WxH [GAME|screens]", argv[0]);

    uint64_t seed = strtoull(argv[1], NULL, 10);
    const char *only = argv[3];

    run.before = buffer_create(width, height);
    for (int i = 0; i < GAME_COUNT; i++) {
        if (!only || strcmp(only, games[i]->id) == 0)
            take_tour(&run, seed, games[i]->id);
    }
    if (!only || strcmp(only, "screens") == 0)
        take_tour(&run, seed, NULL);
    if (!run.rivals)
        errx(EXIT_USAGE, "there is no game called %s", only);
    table_print(&run.table, argv[2]);
    rivals_destroy(run.rivals);
    return EXIT_SUCCESS;
}
