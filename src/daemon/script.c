#include "daemon/script.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>

#include "base/log.h"
#include "daemon/commands/commands.h"
#include "daemon/frames/picture.h"

static void on_display(void *context)
{
    picture_fit_display(context);
}

/* Only the script plays. */
static void on_window(void *context, const struct window_event *event)
{
    (void)context, (void)event;
}

/* Serves the socket and the display until the script has more to say. */
static void wait_for_script(struct daemon *daemon, FILE *script)
{
    struct pollfd watched[] = {
        { .fd = fileno(script), .events = POLLIN },
        { .fd = sd_event_get_fd(daemon->loop), .events = POLLIN },
    };

    do
        daemon_run_pending(daemon);
    while (poll(watched, ARRAY_LEN(watched), -1) > 0 && !watched[0].revents);
}

/*
 * Keeps what fits, and one byte more to show that it did not. Returns what ended
 * the line: LF, CR or EOF.
 */
static int read_line(FILE *script, char line[COMMAND_LINE_SIZE], size_t *length)
{
    int c;

    *length = 0;
    while ((c = getc(script)) != EOF && c != '\n' && c != '\r')
        if (*length < COMMAND_LINE_SIZE)
            line[(*length)++] = (char)c;
    return c;
}

static bool run_lines(struct daemon *daemon, FILE *script, const char *name)
{
    char line[COMMAND_LINE_SIZE];
    size_t length;
    bool all_good = true;

    for (int number = 0, ending = 0; ending != EOF;) {
        bool after_cr = ending == '\r';

        wait_for_script(daemon, script);
        ending = read_line(script, line, &length);
        number += !(after_cr && ending == '\n' && length == 0);

        struct answer answer = command_run(daemon, line, length, FROM_SCRIPT);

        store_settle(daemon->store);
        if (!answer.text)
            continue;
        if (!answer.ok)
            log_error("%s:%d: %s", name, number, answer.error.message);
        all_good &= answer.ok;

        bool heard = fputs(answer.text, stdout) != EOF && fflush(stdout) == 0;

        free(answer.text);
        if (!heard) {
            log_error("cannot write an answer: %s", strerror(errno));
            return false;
        }
    }
    if (ferror(script))
        log_error("cannot read %s: %s", name, strerror(errno));
    return all_good && !ferror(script);
}

int script_run(const struct options *options)
{
    bool piped = strcmp(options->script, "-") == 0;
    FILE *script = piped ? stdin : fopen(options->script, "re");

    if (!script) {
        log_error("cannot open %s: %s", options->script, strerror(errno));
        return EXIT_USAGE;
    }
    /* A buffer would hide lines from poll(). */
    setvbuf(script, NULL, _IONBF, 0);

    struct daemon *daemon = allocate(1, sizeof(*daemon));
    struct display_listener listener = { daemon, .changed = on_display, .window = on_window };
    struct error err;
    bool good = daemon_open(daemon, options, listener, &err);

    if (good)
        good = run_lines(daemon, script, piped ? "script" : options->script);
    else
        log_error("%s", err.message);
    int status = good ? EXIT_SUCCESS : EXIT_FAILURE;

    if (*daemon->config.fault.message && !daemon->config.usable)
        status = EXIT_USAGE;
    daemon_close(daemon);
    free(daemon);
    fclose(script);
    return status;
}
