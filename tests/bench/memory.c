/*
 * memory SEED: runs a week at 1080p on the virtual clock, and prints how much is
 * resident. Each day it is open for ten hours, in which every game is played once.
 * Only those plays are drawn.
 */
#include <err.h>
#include <stdlib.h>
#include <string.h>

#include "bench/tour.h"
#include "daemon/frames/picture.h"
#include "games/list.h"

enum { DAYS = 7, OPEN_SECONDS = 10 * 3600, CLOSED_SECONDS = 14 * 3600, GAME_SECONDS = 15 };

static void draw_frame(struct cabinet *cabinet, void *context)
{
    struct daemon *daemon = &cabinet->daemon;

    (void)context;
    picture_draw(daemon, 0);
    lookout_scan(cabinet->lookout, daemon->kiosk, daemon->renderer);
    renderer_settle(daemon->renderer);
}

static double mebibytes(const char *field)
{
    FILE *status = fopen("/proc/self/status", "re");
    char line[256];
    double kibibytes = NAN;

    while (status && fgets(line, sizeof(line), status)) {
        if (strncmp(line, field, strlen(field)) == 0)
            kibibytes = strtod(line + strlen(field), NULL);
    }
    if (status)
        fclose(status);
    return kibibytes / 1024;
}

int main(int argc, char **argv)
{
    if (argc != 2)
        errx(EXIT_USAGE, "usage: %s SEED", argv[0]);

    struct tour tour = { cabinet_open(1920, 1080, strtoull(argv[1], NULL, 10)),
                         .frame = draw_frame };

    double resident[DAYS];

    for (int day = 0; day < DAYS; day++) {
        for (int i = 0; i < GAME_COUNT; i++) {
            cabinet_do(tour.cabinet, "skip %d", OPEN_SECONDS / GAME_COUNT);
            tour_game(&tour, games[i]->id, GAME_SECONDS);
            cabinet_do(tour.cabinet, "bot off");
        }
        resident[day] = mebibytes("VmRSS:");
        cabinet_do(tour.cabinet, "close");
        cabinet_do(tour.cabinet, "skip %d", CLOSED_SECONDS);
        cabinet_do(tour.cabinet, "open");
    }
    printf("| Day | 1 | 2 | 3 | 4 | 5 | 6 | 7 | Peak |\n|---|--:|--:|--:|--:|--:|--:|--:|--:|\n");
    printf("| Resident after all five games, MiB |");
    for (int day = 0; day < DAYS; day++)
        printf(" %.1f |", resident[day]);
    printf(" %.1f |\n\n", mebibytes("VmHWM:"));
    cabinet_close(tour.cabinet);
    return EXIT_SUCCESS;
}
