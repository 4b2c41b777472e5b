/* A day of random visitors, or some minutes of it. MOUSEHOLE_SEED picks another crowd. */
#include <limits.h>
#include <stdio.h>

#include "soak/cabinet.h"
#include "support/test.h"

enum { QUICK_SECONDS_AN_HOUR = 150 };

/* From ASan, which every build of this test links. */
size_t __sanitizer_get_current_allocated_bytes(void); // NOLINT

static double heap_megabytes(void)
{
    return (double)__sanitizer_get_current_allocated_bytes() / (1 << 20);
}

static void report(const struct cabinet *cabinet, int hours, double heap_halfway)
{
    const struct crowd *crowd = &cabinet->crowd;

    print_message("%d hours: %ld events, %ld coins, %d plugs, %ld games, %ld frames painted\n",
                  hours, (long)cabinet->events, (long)(crowd->coins[0] + crowd->coins[1]),
                  crowd->plugs, (long)cabinet->games, (long)cabinet->frames);
    print_message("%ld of the games were slow, and %ld low\n", (long)cabinet->slow_games,
                  (long)cabinet->low_games);
    print_message("attract mode within %d s; heap %.1f MB halfway, %.1f MB at the end\n",
                  cabinet->longest_alone_ticks / TICKS_PER_SECOND + 1, heap_halfway,
                  heap_megabytes());
    for (const struct screen_record *screen = cabinet->screens; *screen->name; screen++)
        print_message("  %-16s %6d visits, %5d time-outs\n", screen->name, screen->visits,
                      screen->time_outs);
}

/* `screens` are those that the crowd must reach, for the run to have shown anything. */
static void endure(int hours, const char *const *settings, const char *const *screens)
{
    const char *seed = getenv("MOUSEHOLE_SEED");
    struct cabinet *cabinet = cabinet_open(settings, seed ? strtoull(seed, NULL, 10) : 1);
    int seconds = hours * (soak_is_full() ? 3600 : QUICK_SECONDS_AN_HOUR);

    cabinet->paints = cabinet->clock_jumps = true;
    cabinet_run(cabinet, seconds / 2);

    double heap_halfway = heap_megabytes();

    cabinet_run(cabinet, seconds / 2);
    if (soak_is_full())
        report(cabinet, hours, heap_halfway);
    assert_true(cabinet->games > 0);
    assert_true(cabinet->crowd.coins[0] + cabinet->crowd.coins[1] > 0);
    for (; soak_is_full() && *screens; screens++)
        if (cabinet_screen(cabinet, *screens)->visits == 0)
            fail_msg("nobody reached %s", *screens);
    cabinet_close(cabinet);
}

#define LIST(...) ((const char *const[]){ __VA_ARGS__ __VA_OPT__(, ) NULL })

TEST(a_cabinet_with_the_default_settings_endures_them)
{
    endure(10, LIST(), LIST("menu", "hint", "play", "game-over", "name", "scores"));
}

TEST(a_coin_cabinet_with_hours_and_a_pin_endures_them)
{
    endure(6,
           LIST("coins.free_play=no", "coins.per_credit=7", "coins.slot2_value=2",
                "coins.max_credits=3", "hours.daily=0:00-12:02", "operator.pin=739154862011",
                "scores.rollover=daily", "game.difficulty=hard", "display.rotate=90"),
           LIST("coin", "closed", "pin", "play", "name"));
}

TEST(a_museum_cabinet_with_languages_and_a_theme_endures_them)
{
    char folder[PATH_MAX], theme[PATH_MAX + 32];

    assert_non_null(realpath(test_assets_dir(), folder));
    snprintf(theme, sizeof(theme), "theme.folder=%s/themes/harbour", folder);
    endure(6,
           LIST(theme, "kiosk.language=en,es,fr,de,ja,ar", "access.reach=button",
                "scores.names=badge", "game.difficulty=easy", "display.margin=5"),
           LIST("language", "attract/slide", "play", "name/badge"));
}

TEST(a_cabinet_with_one_game_and_no_menu_endures_them)
{
    endure(2,
           LIST("game.enabled=kitchen", "kiosk.language=ar,de,en", "access.reach=button",
                "access.reduced_motion=yes"),
           LIST("language", "play", "scores"));
}
