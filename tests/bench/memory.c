/*
 * memory SEED: runs a week at 1080p on the virtual clock, and prints how much is
 * resident. Each day, every game is played and drawn; the rest is not drawn.
 */
#include <err.h>
#include <stdlib.h>
#include <string.h>

#include "bench/tour.h"
#include "daemon/picture.h"
#include "games/list.h"

enum { DAYS = 7, SECONDS_A_DAY = 24 * 3600, GAME_SECONDS = 15 };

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

    printf("| Day | Resident after all five games, MiB | Peak so far, MiB |\n|---|--:|--:|\n");
    for (int day = 1; day <= DAYS; day++) {
        for (int i = 0; i < GAME_COUNT; i++) {
            cabinet_do(tour.cabinet, "bot off");
            cabinet_do(tour.cabinet, "skip %d", SECONDS_A_DAY / GAME_COUNT);
            tour_game(&tour, games[i]->id, GAME_SECONDS);
        }
        printf("| %d | %.1f | %.1f |\n", day, mebibytes("VmRSS:"), mebibytes("VmHWM:"));
    }
    printf("\n");
    cabinet_close(tour.cabinet);
    return EXIT_SUCCESS;
}
