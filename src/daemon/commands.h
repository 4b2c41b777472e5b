/* The one table of commands, which scripts and the socket share. */
#pragma once

#include "daemon/daemon.h"
#include "daemon/json.h"

/* A line is shorter than this, without its newline. */
enum { COMMAND_LINE_SIZE = 4096, MAX_ARGUMENTS = 8 };

enum origin { FROM_SCRIPT, FROM_SOCKET };

struct answer {
    bool ok;
    struct error error;
    char *text;     /* a line of JSON, to be freed; NULL after a blank line or a comment */
    int attachment; /* a descriptor to send with it and close, or -1 */
};

/* The line need not end with a NUL. */
struct answer command_run(struct daemon *daemon, const char *line, size_t length,
                          enum origin origin);

/* The FILE of a line such as `screenshot FILE`. Cuts the line up to find it. */
const char *command_file(char *line);

void commands_describe(FILE *out);

/* What a command's function is given. */
struct call {
    struct daemon *daemon;
    enum origin origin;
    const char *arguments[MAX_ARGUMENTS]; /* NULL where an optional one is absent */
    json_t *reply;                        /* already holds "ok" */
    int attachment;
    struct error *err;
};

/* In commands/, one file a group. */
bool command_status(struct call *call);
bool command_scores(struct call *call);
bool command_screenshot(struct call *call);
bool command_point(struct call *call);
bool command_click(struct call *call);
bool command_touch(struct call *call);
bool command_lift(struct call *call);
bool command_key(struct call *call);
bool command_calibrate(struct call *call);
bool command_play(struct call *call);
bool command_bot(struct call *call);
bool command_service(struct call *call);
bool command_open(struct call *call);
bool command_close(struct call *call);
bool command_follow_hours(struct call *call);
bool command_reload(struct call *call);
bool command_reset_settings(struct call *call);
bool command_metrics(struct call *call);
bool command_clock(struct call *call);
bool command_wait(struct call *call);
bool command_skip(struct call *call);
bool command_replay(struct call *call);
