/* Commands that advance a script's virtual clock. */
#include "daemon/commands/commands.h"
#include "daemon/frames/picture.h"
#include "daemon/records/records.h"
#include "daemon/words.h"
#include "input/replay.h"

enum { MAX_SECONDS = 100 * 24 * 3600, REPLAY_DEVICE = -1 };

static void step(struct daemon *daemon, bool drawing)
{
    daemon_tick(daemon);
    if (daemon->ticks % TICKS_PER_SECOND == 0)
        daemon_keep_house(daemon);
    if (drawing) {
        daemon_run_pending(daemon);
        picture_draw(daemon, 0);
    }
}

static bool advance(struct call *call, bool drawing)
{
    struct daemon *daemon = call->daemon;
    double seconds;

    if (!word_number(call->arguments[0], "SECONDS", 0, MAX_SECONDS, &seconds, call->err))
        return false;

    /* To the nearest tick, carrying the difference, so that short waits add up. */
    double wanted = daemon->tick_remainder + seconds * TICKS_PER_SECOND;
    int64_t ticks = (int64_t)floor(wanted + 0.5);

    daemon->tick_remainder = wanted - (double)ticks;
    while (ticks-- > 0)
        step(daemon, drawing);
    return true;
}

bool command_wait(struct call *call)
{
    return advance(call, true);
}

bool command_skip(struct call *call)
{
    return advance(call, false);
}

bool command_clock(struct call *call)
{
    struct daemon *daemon = call->daemon;
    struct tm local = { .tm_isdst = -1 };
    const char *after_date = strptime(call->arguments[0], "%Y-%m-%d", &local);
    const char *after_time = strptime(call->arguments[1], "%H:%M", &local);

    struct tm real = local;

    timegm(&real); /* turns 30 February into March */
    if (!after_date || *after_date || !after_time || *after_time || real.tm_mday != local.tm_mday)
        return error_set(call->err, "expected a local date and time, such as 2027-03-28 09:00");
    daemon->started_at += mktime(&local) - daemon_wall_time(daemon);
    daemon_keep_house(daemon);
    records_catch_up(daemon);
    return true;
}

static void on_replayed(void *context, const struct player_event *event)
{
    daemon_input(context, event);
}

bool command_replay(struct call *call)
{
    struct daemon *daemon = call->daemon;
    struct replay *replay = replay_open(call->arguments[0], REPLAY_DEVICE, daemon_now(daemon),
                                        (struct input_sink){ on_replayed, daemon }, call->err);

    if (!replay)
        return false;
    for (bool more = true; more; step(daemon, false))
        more = replay_advance(replay, daemon_now(daemon));
    replay_close(replay);
    return true;
}
