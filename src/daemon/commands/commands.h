/* The one table of commands, which scripts and the socket share. */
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

/* The first word of a line such as `screenshot FILE`, and its FILE or NULL. Cuts the line up. */
const char *command_split(char *line, const char **file);

void commands_describe(FILE *out);

/* What a command's function is given. */
struct call {
    struct daemon *daemon;
    enum origin origin;
    const char *arguments[MAX_ARGUMENTS]; /* NULL where an optional one is absent */
    json_t *reply;                        /* already holds "ok" */
    int attachment;
    struct error *err;
    int64_t now;   /* Unix time */
    int enclosure; /* a descriptor that came with the line, or -1; closed with the call */

    /* Set for a part that waits for the disk. It runs on any thread, and may use only the store. */
    bool (*slow)(struct call *call);
    /* Set to go on in the frame's thread after the slow part, where it may set another. */
    bool (*then)(struct call *call);
    bool brief;           /* the slow parts need no disk, so they do not queue for it */
    struct pixels mapped; /* unmapped with the call, unless `data` is NULL */
    char *written;        /* set for an answer too large for `reply`: its whole line, to be freed */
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

/* A slow part: gives up `mapped`. */
bool call_unmap(struct call *call);
/* A slow part: waits for the store, and says in "saved" whether the disk has everything. */
bool call_await_disk(struct call *call);

/* One file a group. */
bool command_status(struct call *call);
bool command_scores(struct call *call);
bool command_hide(struct call *call);
bool command_reset_scores(struct call *call);
bool command_undo(struct call *call);
bool command_books(struct call *call);
bool command_clear_credits(struct call *call);
bool command_backup(struct call *call);
bool command_restore(struct call *call);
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
