/* One command, from its line to its answer. */
#pragma once

#include "daemon/commands/json.h"
#include "daemon/daemon.h"

/* A line is shorter than this, without its newline. */
enum { COMMAND_LINE_SIZE = 4096, MAX_ARGUMENTS = 8 };

enum origin { FROM_SCRIPT, FROM_SOCKET };

struct answer {
    bool ok;
    struct error error;
    char *text; /* a line of JSON, to be freed; NULL after a blank line or a comment */
    size_t length;
    int attachment; /* a descriptor to send with it and close, or -1 */
};

/* Runs a command to its end, however slow. The line need not end with a NUL. */
struct answer command_run(struct daemon *daemon, const char *line, size_t length,
                          enum origin origin);

/* What a command's function is given. */
struct call {
    struct daemon *daemon;
    const struct command *command; /* NULL until the line has named one */
    enum origin origin;
    const char *arguments[MAX_ARGUMENTS]; /* NULL where an optional one is absent */
    json_t *reply;                        /* already holds "ok" */
    int attachment;
    struct error *err;
    int64_t now;   /* Unix time */
    int enclosure; /* a descriptor that came with the line, or -1; closed with the call */

    /* Set for a part too slow for a frame. It runs on any thread, and may use only the store. */
    bool (*slow)(struct call *call);
    /* Set to go on in the frame's thread after the slow part, where it may set another. */
    bool (*then)(struct call *call);
    struct pixels mapped; /* unmapped with the call, unless `data` is NULL */
    char *written;        /* set for an answer too large for `reply`: its whole line, to be freed */

    /* The steps' own. */
    char line[COMMAND_LINE_SIZE]; /* which the arguments point into */
    bool blank;                   /* or a comment: it gets no answer */
    struct answer answer;
};

/* command_run() in three steps, of which only call_work() may be slow, if `slow` is set. */
struct call *call_begin(struct daemon *daemon, const char *line, size_t length, enum origin origin,
                        int enclosure);
void call_work(struct call *call);
/* After call_work(). True if there is more for call_work() to do. */
bool call_resume(struct call *call);
struct answer call_end(struct call *call);
/* In place of the remaining steps. Accepts NULL. */
void call_discard(struct call *call);

/* Runs a command's function, or a later part of it. A failure gets the command's name. */
bool call_run_part(struct call *call, bool (*part)(struct call *call));

/* A slow part: gives up `mapped`. */
bool call_unmap(struct call *call);
/* A slow part: waits for the store, and says in "saved" whether the disk has everything. */
bool call_await_disk(struct call *call);
