/*
 * lag SEED: plays at 1080p in real time on a simulated 60 Hz screen, with our
 * pacer and with the usual loop, and prints how long input waits to be seen.
 */
#include <err.h>
#include <stdlib.h>
#include <sys/prctl.h>

#include "base/clock.h"
#include "bench/tour.h"
#include "daemon/frames/picture.h"
#include "display/pacer.h"

enum {
    REFRESH_MHZ = 60000,
    /* A flip that reaches the driver later than this before a blank waits for the next. */
    DRIVER_DEADLINE = 700,
    /* Until the pacer has forgotten what the very first frame cost. */
    START_UP_FRAMES = PACER_HISTORY + 10,
};

#define PERIOD (1e9 / REFRESH_MHZ)

struct loop {
    const char *name;
    bool paced;
    struct pacer pacer;
    usec due;                  /* the blank that this frame is drawn for */
    usec read_at, read_before; /* when this frame, and the last, took its input */
    int frames, missed;
    double waited, span; /* the lag of every instant, summed; and how long those instants are */
};

static usec blank_after(usec time)
{
    return llround(ceil((double)time / PERIOD) * PERIOD);
}

static void sleep_until(usec time)
{
    struct timespec at = { time / USEC_PER_SECOND, time % USEC_PER_SECOND * 1000 };

    clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &at, NULL);
}

/* An event is as likely at one instant as at another, so the mean one comes halfway. */
static void count_frame(struct loop *loop, usec shown_at)
{
    double span = (double)(loop->read_at - loop->read_before);

    loop->waited += span * ((double)(shown_at - loop->read_at) + span / 2);
    loop->span += span;
    loop->missed += (double)(shown_at - loop->due) > PERIOD / 2;
    loop->frames++;
}

/* Draws the tick just run, and returns when it is time to read input for the next. */
static void show_frame(struct cabinet *cabinet, void *context)
{
    struct loop *loop = context;
    struct daemon *daemon = &cabinet->daemon;

    picture_draw(daemon, 0);

    usec shown_at = blank_after(clock_now() + DRIVER_DEADLINE);

    pacer_presented(&loop->pacer, clock_now());
    lookout_scan(cabinet->lookout, daemon->kiosk, daemon->renderer);
    sleep_until(shown_at);
    pacer_shown(&loop->pacer, shown_at, clock_now());
    if (daemon->ticks > START_UP_FRAMES)
        count_frame(loop, shown_at);

    struct frame_slot slot = pacer_next(&loop->pacer, clock_now());

    if (loop->paced)
        sleep_until(slot.start_at);
    loop->due = loop->paced ? slot.shown_at : blank_after(shown_at + 1 + DRIVER_DEADLINE);
    loop->read_before = loop->read_at;
    loop->read_at = clock_now();
}

static void play(struct loop *loop, uint64_t seed, const char *game, int seconds)
{
    struct tour tour = { cabinet_open(1920, 1080, seed), show_frame, loop };

    loop->pacer = pacer_start(REFRESH_MHZ, clock_now());
    tour_game(&tour, game, seconds);
    cabinet_close(tour.cabinet);
}

static void print_loop(const struct loop *loop)
{
    printf("| %s | %.2f | %d of %d (%.2f%%) |\n", loop->name, loop->waited / loop->span / PERIOD,
           loop->missed, loop->frames, 100.0 * loop->missed / loop->frames);
}

int main(int argc, char **argv)
{
    struct loop ours = { "Ours", .paced = true };
    struct loop usual = { .name = "Draw after the flip" };

    if (argc != 2)
        errx(EXIT_USAGE, "usage: %s SEED", argv[0]);

    uint64_t seed = strtoull(argv[1], NULL, 10);

    prctl(PR_SET_TIMERSLACK, 1); /* the daemon's timerfd has none either */
    play(&ours, seed, "paddock", 18);
    play(&usual, seed, "paddock", 1);
    play(&ours, seed, "kitchen", 12);
    printf("| Loop | Mean lag, in frames | Frames missed |\n|---|--:|--:|\n");
    print_loop(&ours);
    print_loop(&usual);
    printf("\n");
    return EXIT_SUCCESS;
}
