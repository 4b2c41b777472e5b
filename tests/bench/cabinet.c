#include "bench/cabinet.h"

#include <err.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "daemon/commands/commands.h"

struct cabinet *cabinet_open(int width, int height, uint64_t seed)
{
    struct cabinet *cabinet = allocate(1, sizeof(*cabinet));
    struct error err;

    cabinet->options = (struct options){
        .config = "/dev/null",
        .script = "-",
        .width = width,
        .height = height,
        .seeded = true,
        .seed = seed,
    };
    if (!daemon_open(&cabinet->daemon, &cabinet->options, (struct display_listener){ 0 }, &err))
        errx(EXIT_FAILURE, "%s", err.message);
    cabinet->lookout = lookout_create();
    return cabinet;
}

void cabinet_close(struct cabinet *cabinet)
{
    daemon_close(&cabinet->daemon);
    lookout_destroy(cabinet->lookout);
    free(cabinet);
}

void cabinet_do(struct cabinet *cabinet, const char *format, ...)
{
    char line[COMMAND_LINE_SIZE];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(line, sizeof(line), format, arguments);
    va_end(arguments);

    struct answer answer = command_run(&cabinet->daemon, line, strlen(line), FROM_SCRIPT);

    if (!answer.ok)
        errx(EXIT_FAILURE, "%s: %s", line, answer.error.message);
    free(answer.text);
}

bool cabinet_shows(const struct cabinet *cabinet, const char *screen)
{
    return strcmp(kiosk_status(cabinet->daemon.kiosk).screen, screen) == 0;
}
