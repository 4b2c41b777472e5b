/* The one table of commands, which scripts and the socket share. */
#pragma once

#include "daemon/commands/call.h"

struct command {
    const char *name;
    /* One word an argument. Brackets make it optional, and FILE takes the rest of the line. */
    const char *usage;
    const char *help;
    bool (*run)(struct call *call);
    bool script_only;
    bool uses_disk; /* these take turns, so one may wait minutes behind a backup */
};

/* In any letter case. For an unknown name, `err` lists those that there are. */
const struct command *command_find(const char *name, struct error *err);

/* Runs the command that the call's line names, with its arguments. False for a blank line too. */
bool command_dispatch(struct call *call);

/* The first word of a line such as `screenshot FILE`, and its FILE or NULL. Cuts the line up. */
const char *command_split(char *line, const char **file);

void commands_describe(FILE *out);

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
