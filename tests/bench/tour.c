#include "bench/tour.h"

#include <err.h>
#include <stdlib.h>
#include <string.h>

#include "render/snap.h"

static void pass(const struct tour *tour, int ticks)
{
    while (ticks-- > 0) {
        daemon_tick(&tour->cabinet->daemon);
        store_settle(tour->cabinet->daemon.store);
        daemon_run_pending(&tour->cabinet->daemon);
        tour->frame(tour->cabinet, tour->context);
    }
}

static void press(const struct tour *tour, const char *key)
{
    cabinet_do(tour->cabinet, "key %s down", key);
    pass(tour, SECONDS(0.1));
    cabinet_do(tour->cabinet, "key %s up", key);
    pass(tour, SECONDS(0.4));
}

static void press_often(const struct tour *tour, const char *key, int times)
{
    while (times-- > 0)
        press(tour, key);
}

/* With no key, only waits. */
static void reach(const struct tour *tour, const char *screen, const char *key)
{
    for (int tries = 0; !cabinet_shows(tour->cabinet, screen); tries++) {
        if (tries == 60)
            errx(EXIT_FAILURE, "the tour never reached the screen \"%s\"", screen);
        if (key)
            press(tour, key);
        else
            pass(tour, SECONDS(0.5));
    }
}

static void enter_game(const struct tour *tour, const char *game)
{
    pass(tour, SECONDS(1));
    reach(tour, "menu", "KEY_ENTER");
    pass(tour, SECONDS(0.5));

    struct kiosk *kiosk = tour->cabinet->daemon.kiosk;
    const struct view *view = kiosk_view(kiosk);
    struct hotspots spots = kiosk_hotspots(kiosk);

    for (int i = 0; i < spots.count; i++) {
        struct vec at = view_to_panel(view, spots.spots[i].box.centre);

        if (strcmp(spots.spots[i].name, game) == 0)
            cabinet_do(tour->cabinet, "touch 0 %d %d", snap(at.x * (float)view->panel_width),
                       snap(at.y * (float)view->panel_height));
    }
    pass(tour, SECONDS(0.1));
    cabinet_do(tour->cabinet, "lift 0");
    reach(tour, "play", NULL);
}

void tour_game(const struct tour *tour, const char *game, int seconds)
{
    cabinet_do(tour->cabinet, "bot expert");
    enter_game(tour, game);
    while (seconds-- > 0 && cabinet_shows(tour->cabinet, "play"))
        pass(tour, SECONDS(1));
}

/* A bot's score is never signed, so this is played with keys. */
static void play_for_a_score(const struct tour *tour)
{
    static const char *const keys[] = { "KEY_LEFT", "KEY_RIGHT" };
    struct cabinet *cabinet = tour->cabinet;

    for (int i = 0; cabinet_shows(cabinet, "play"); i++) {
        cabinet_do(cabinet, "key %s down", keys[i % 2]);
        pass(tour, SECONDS(1));
        cabinet_do(cabinet, "key %s up", keys[i % 2]);
    }
}

void tour_screens(const struct tour *tour)
{
    pass(tour, SECONDS(40));
    reach(tour, "menu", "KEY_ENTER");
    press_often(tour, "KEY_RIGHT", 10);
    enter_game(tour, "stars");
    play_for_a_score(tour);
    reach(tour, "name", NULL);
    press_often(tour, "KEY_RIGHT", 6);
    press_often(tour, "KEY_UP", 6);
    reach(tour, "scores", "KEY_ENTER");
    pass(tour, SECONDS(4));
    cabinet_do(tour->cabinet, "service");
    press_often(tour, "KEY_DOWN", 8);
    press(tour, "KEY_ENTER");
    press_often(tour, "KEY_DOWN", 8);
}
