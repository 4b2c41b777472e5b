#include "soak/cabinet.h"

#include <stdio.h>
#include <time.h>

#include "daemon/commands/commands.h"
#include "daemon/frames/picture.h"
#include "store/books.h"
#include "support/test.h"

enum {
    /* With nobody there, under the default idle time. */
    MOST_ON_ONE_SCREEN = SECONDS(60),
    MOST_UNTIL_ATTRACT = SECONDS(150),

    DESCRIBE_EVERY = 11, /* ticks */
    PAINT_EVERY = SECONDS(60),
    FRAMES_IN_A_ROW = 3, /* so that some are repaints */
    NEW_MONITOR_EVERY = SECONDS(1200),
    JUMP_EVERY = SECONDS(40),
};

/* In place of libc's, so that every cabinet is switched on at 09:00 on 1 March 2027. */
time_t time(time_t *timer)
{
    const time_t now = 1803891600;

    if (timer)
        *timer = now;
    return now;
}

bool soak_is_full(void)
{
    const char *soak = getenv("MOUSEHOLE_SOAK");

    return soak && strcmp(soak, "1") == 0;
}

static void digest(uint64_t *sum, double value)
{
    struct rng mixer = rng_seed(*sum + (uint64_t)llround(value * 256));

    *sum = rng_next(&mixer);
}

struct screen_record *cabinet_screen(struct cabinet *cabinet, const char *name)
{
    struct screen_record *record = cabinet->screens;

    while (*record->name && strcmp(record->name, name) != 0)
        assert_true(++record < cabinet->screens + MAX_SCREENS);
    copy_text(record->name, sizeof(record->name), name);
    return record;
}

static void watch_screen(struct cabinet *cabinet)
{
    struct kiosk_status status = kiosk_status(cabinet->daemon.kiosk);
    char name[sizeof(cabinet->screen->name)];

    if (status.screen == cabinet->last_screen && status.page == cabinet->last_page)
        return;
    cabinet->last_screen = status.screen;
    cabinet->last_page = status.page;
    snprintf(name, sizeof(name), status.page ? "%s/%s" : "%s", status.screen, status.page);
    if (status.in_service && !(*cabinet->daemon.settings->operator.pin && !strcmp(name, "pin")))
        fail_msg("a visitor reached %s", name);
    if (cabinet->screen && cabinet->alone_ticks > 0)
        cabinet->screen->time_outs++;
    cabinet->screen = cabinet_screen(cabinet, name);
    cabinet->screen->visits++;
    cabinet->alone_on_screen_ticks = 0;
    if (strcmp(name, "hint/countdown") == 0) {
        cabinet->games++;
        cabinet->slow_games += status.slow;
        cabinet->low_games += status.low;
    }
}

static void take_event(void *context, const struct player_event *event)
{
    struct cabinet *cabinet = context;

    cabinet->events++;
    daemon_input(&cabinet->daemon, event);
    watch_screen(cabinet);
}

static void check_time_outs(struct cabinet *cabinet, const struct kiosk_status *status)
{
    if (cabinet->crowd.mood != MOOD_AWAY || status->closed || !strcmp(status->screen, "attract")) {
        cabinet->alone_ticks = cabinet->alone_on_screen_ticks = 0;
        return;
    }
    cabinet->longest_alone_ticks = max_int(cabinet->longest_alone_ticks, ++cabinet->alone_ticks);
    if (++cabinet->alone_on_screen_ticks > MOST_ON_ONE_SCREEN ||
        cabinet->alone_ticks > MOST_UNTIL_ATTRACT)
        fail_msg("%s does not time out", cabinet->screen->name);
}

/* Against the crowd's own count of its coins, and the games that were seen to begin. */
static void check_books(struct cabinet *cabinet)
{
    const struct settings *settings = cabinet->daemon.settings;
    const int64_t *coins = cabinet->crowd.coins;
    int64_t paid = coins[0] * settings->coins.slot1_value + coins[1] * settings->coins.slot2_value;
    int64_t spent = settings->coins.free_play ? 0 : cabinet->games;
    const struct till *shown = &kiosk_reports(cabinet->daemon.kiosk)->till;
    struct books_summary books;
    const int64_t *figure = books.lifetime.of;

    store_read_books(cabinet->daemon.store, NULL, daemon_wall_time(&cabinet->daemon), &books);
    assert_int_equal(figure[FIGURE_SLOT1_COINS], coins[0]);
    assert_int_equal(figure[FIGURE_SLOT2_COINS], coins[1]);
    assert_int_equal(figure[FIGURE_COIN_VALUE], paid);
    assert_int_equal(figure[FIGURE_PLAYS], cabinet->games);
    assert_int_equal(figure[FIGURE_CREDITS_SPENT], spent);
    assert_int_equal(figure[FIGURE_SERVICE_CREDITS], 0);
    assert_int_equal(figure[FIGURE_CREDITS_BOUGHT] + figure[FIGURE_CREDITS_REFUNDED],
                     spent + shown->credits);
    assert_int_equal(figure[FIGURE_CREDITS_BOUGHT] * settings->coins.per_credit + shown->coins,
                     paid);
    assert_in_range(shown->credits, 0, settings->coins.max_credits + 1); /* a refund may pass it */
    assert_in_range(shown->staked, 0, 1);
}

static void note_story(struct cabinet *cabinet, const struct kiosk_status *status)
{
    digest(&cabinet->story, (double)(cabinet->screen - cabinet->screens));
    digest(&cabinet->story, kiosk_reports(cabinet->daemon.kiosk)->till.credits);
    if (!status->state)
        return;

    struct game_status game = status->game->status(status->state);

    assert_true(isfinite(game.avatar.x) && isfinite(game.avatar.y));
    digest(&cabinet->story, game.score);
    digest(&cabinet->story, game.avatar.x + 4096 * game.avatar.y);
}

static void describe_frame(struct cabinet *cabinet)
{
    struct draw_list *list = &cabinet->daemon.frame;

    kiosk_draw(cabinet->daemon.kiosk, 0.5f, list);
    assert_in_range(list->count, 1, MAX_DRAW_ITEMS - 1);
    for (const struct draw_item *item = list->items; item < list->items + list->count; item++) {
        struct box box = item->box;

        if (!isfinite(box.centre.x + box.centre.y + box.size.x + box.size.y))
            fail_msg("%s draws something nowhere", cabinet->screen->name);
        digest(&cabinet->pictures, box.centre.x + 4096 * box.centre.y);
    }
}

static void change_monitor(struct cabinet *cabinet)
{
    struct error err;

    cabinet->options.width = 160 + rng_below(&cabinet->weather, 640);
    cabinet->options.height = 160 + rng_below(&cabinet->weather, 480);
    display_close(cabinet->daemon.display);
    cabinet->daemon.display = NULL;
    assert_true(picture_open_display(&cabinet->daemon, &err));
}

static void jump_clock(struct cabinet *cabinet)
{
    static const char *const jumps[] = {
        "clock 1970-01-02 00:00", "clock 2027-03-01 23:59", "clock 2027-03-01 09:00",
        "clock 2027-02-28 12:00", "clock 2038-01-19 03:14", "clock 2106-02-07 06:28",
    };

    cabinet_command(cabinet, jumps[rng_below(&cabinet->weather, ARRAY_COUNT(jumps))]);
}

static void tick(struct cabinet *cabinet, int number)
{
    struct daemon *daemon = &cabinet->daemon;

    crowd_tick(&cabinet->crowd, daemon->kiosk, daemon_now(daemon));
    daemon_tick(daemon);
    if (number % TICKS_PER_SECOND == 0) {
        daemon_keep_house(daemon);
        daemon_run_pending(daemon);
    }
    watch_screen(cabinet);

    struct kiosk_status status = kiosk_status(daemon->kiosk);

    check_time_outs(cabinet, &status);
    note_story(cabinet, &status);
    if (number % SECONDS(5) == 0)
        check_books(cabinet);
    if (number % DESCRIBE_EVERY == 0)
        describe_frame(cabinet);
    if (cabinet->clock_jumps && rng_below(&cabinet->weather, JUMP_EVERY) == 0)
        jump_clock(cabinet);
    if (cabinet->paints && number % NEW_MONITOR_EVERY == 0)
        change_monitor(cabinet);
    if (cabinet->paints && number % PAINT_EVERY < FRAMES_IN_A_ROW) {
        picture_draw(daemon, rng_between(&cabinet->weather, 0, 1));
        cabinet->frames++;
    }
}

void cabinet_run(struct cabinet *cabinet, int seconds)
{
    for (int number = 1; number <= seconds * TICKS_PER_SECOND; number++)
        tick(cabinet, number);
}

void cabinet_command(struct cabinet *cabinet, const char *line)
{
    struct answer answer = command_run(&cabinet->daemon, line, strlen(line), FROM_SCRIPT);

    free(answer.text);
    if (!answer.ok)
        fail_msg("%s", answer.error.message);
}

static void start_daemon(struct cabinet *cabinet)
{
    struct error err;

    memset(&cabinet->daemon, 0, sizeof(cabinet->daemon));
    if (!daemon_open(&cabinet->daemon, &cabinet->options, (struct display_listener){ 0 }, &err))
        fail_msg("%s", err.message);
    assert_true(cabinet->daemon.config.usable);
}

struct cabinet *cabinet_open(const char *const *settings, uint64_t seed)
{
    struct cabinet *cabinet = allocate(1, sizeof(*cabinet));
    struct options *options = &cabinet->options;

    cabinet->state = scratch_folder();
    cabinet->weather = rng_seed(~seed);
    *options = (struct options){ .config = "/dev/null",
                                 .state_dir = cabinet->state.text,
                                 .script = "-",
                                 .width = 320,
                                 .height = 180,
                                 .seeded = true,
                                 .seed = seed };
    while (*settings)
        options->assignments[options->assignment_count++] = *settings++;
    start_daemon(cabinet);
    crowd_start(&cabinet->crowd, seed, (struct input_sink){ take_event, cabinet });
    return cabinet;
}

void cabinet_close(struct cabinet *cabinet)
{
    crowd_leave(&cabinet->crowd);
    assert_int_equal(kiosk_status(cabinet->daemon.kiosk).held, 0);
    check_books(cabinet);
    daemon_close(&cabinet->daemon);

    start_daemon(cabinet);
    check_books(cabinet);
    daemon_close(&cabinet->daemon);
    free(cabinet);
}
