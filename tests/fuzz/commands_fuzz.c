/*
 * The input is what a client sends, with a tick between lines. One daemon
 * hears every input, as a real one would, so a finding may need earlier ones.
 */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "daemon/commands/commands.h"
#include "fuzz/fuzz.h"

static struct daemon running;

static void close_daemon(void)
{
    daemon_close(&running);
}

static struct daemon *the_daemon(void)
{
    static const struct options options = {
        .config = "/dev/null", .script = "-", .width = 160, .height = 120, .seeded = true
    };
    struct error err;

    if (!running.options) {
        bool opened = daemon_open(&running, &options, (struct display_listener){ 0 }, &err);

        assert(opened);
        atexit(close_daemon);
    }
    return &running;
}

static void check_answer(const struct answer *answer)
{
    json_t *reply = json_loads(answer->text, 0, NULL);

    assert(strchr(answer->text, '\n') == answer->text + strlen(answer->text) - 1);
    assert(json_is_true(json_object_get(reply, "ok")) == answer->ok);
    assert(answer->ok || json_string_length(json_object_get(reply, "error")) > 0);
    json_decref(reply);
}

static void run_line(struct daemon *daemon, const char *line, size_t length)
{
    /* A script's other commands open files or take days. */
    bool sets_clock = length > 6 && memcmp(line, "clock ", 6) == 0;
    struct answer answer =
        command_run(daemon, line, length, sets_clock ? FROM_SCRIPT : FROM_SOCKET);

    if (answer.text)
        check_answer(&answer);
    if (answer.attachment >= 0)
        close(answer.attachment);
    free(answer.text);
    daemon_tick(daemon);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *text = (const char *)data;

    for (size_t at = 0, length; at < size; at += length + 1) {
        const char *newline = memchr(text + at, '\n', size - at);

        length = newline ? (size_t)(newline - text) - at : size - at;
        run_line(the_daemon(), text + at, length);
    }
    return 0;
}
