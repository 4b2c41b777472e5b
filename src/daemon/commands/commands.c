#include "daemon/commands/commands.h"

#include <string.h>

#include "daemon/words.h"

#define SPACE " \t\r\n"

static const struct command commands[] = {
    { "status", "", "what is on the screen, and the state of the machine", .run = command_status },
    { "scores", "GAME [TABLE]", "the top ten; TABLE is today, slow or slow-today",
      .run = command_scores },
    { "hide", "ID", "hide a score, and ban its name", command_hide, .uses_disk = true },
    { "reset-scores", "GAME|all", "empty the high-score tables", command_reset_scores,
      .uses_disk = true },
    { "undo", "", "take back the last hide or reset-scores", command_undo, .uses_disk = true },
    { "books", "[json|csv] [DAYS]", "coins and plays; `books reset` starts a new period",
      command_books, .uses_disk = true },
    { "clear-credits", "", "take away the credits and coins in hand", command_clear_credits,
      .uses_disk = true },
    { "backup", "FILE", "save scores, books and menu settings", command_backup, .uses_disk = true },
    { "restore", "FILE", "bring them back", command_restore, .uses_disk = true },
    { "screenshot", "FILE", "save the screen as a PNG", .run = command_screenshot },
    { "point", "X Y", "move an absolute mouse, in screen pixels", .run = command_point },
    { "click", "", "click that mouse", .run = command_click },
    { "touch", "ID X Y", "land or move a finger", .run = command_touch },
    { "lift", "ID", "lift a finger", .run = command_lift },
    { "key", "NAME down|up", "press or release a key, such as KEY_LEFT", .run = command_key },
    { "calibrate", "[reset]", "calibrate touch on screen, or forget it", .run = command_calibrate },
    { "play", "GAME [LEVEL]", "start a game at once", .run = command_play },
    { "bot", "off|novice|expert", "let the bot play; its scores never rank", .run = command_bot },
    { "service", "", "open the service menu", .run = command_service },
    { "open", "", "open until the hours next change", .run = command_open },
    { "close", "", "close until the hours next change", .run = command_close },
    { "follow-hours", "", "take back an open or a close", .run = command_follow_hours },
    { "reload", "", "read the settings and the theme again", .run = command_reload },
    { "reset-settings", "", "clear the service menu's changes", command_reset_settings,
      .uses_disk = true },
    { "metrics", "", "books, health and frame times for Prometheus", .run = command_metrics },
    { "clock", "DATE TIME", "set the local time", command_clock, .script_only = true },
    { "wait", "SECONDS", "advance, drawing 60 frames a second", command_wait, .script_only = true },
    { "skip", "SECONDS", "advance without drawing", command_skip, .script_only = true },
    { "replay", "FILE", "play an evemu recording to its end", command_replay, .script_only = true },
};

void commands_describe(FILE *out)
{
    for (const struct command *c = commands; c < commands + ARRAY_LEN(commands); c++)
        fprintf(out, "  %s %-*s %s%s\n", c->name, 24 - (int)strlen(c->name), c->usage,
                c->script_only ? "scripts only: " : "", c->help);
}

/* Ends the next word with a NUL and steps past it. NULL when only a comment is left. */
static char *take_word(char **rest)
{
    char *word = *rest + strspn(*rest, SPACE);

    if (!*word || *word == '#')
        return NULL;
    *rest = word + strcspn(word, SPACE);
    if (**rest)
        *(*rest)++ = '\0';
    return word;
}

static char *take_path(char **rest)
{
    char *path = *rest + strspn(*rest, SPACE);
    char *end = path + strlen(path);

    *rest = end;
    while (end > path && strchr(SPACE, end[-1]))
        *--end = '\0';
    if (end - path > 2 && *path == '"' && end[-1] == '"') {
        end[-1] = '\0';
        path++;
    }
    return *path ? path : NULL;
}

const char *command_split(char *line, const char **file)
{
    const char *name = take_word(&line);

    *file = take_path(&line);
    return name;
}

static bool take_arguments(const struct command *command, char *rest, struct call *call)
{
    const char *wanted = command->usage;

    for (int i = 0; *wanted; i++) {
        call->arguments[i] = strcmp(wanted, "FILE") == 0 ? take_path(&rest) : take_word(&rest);
        if (!call->arguments[i] && *wanted != '[')
            return false;
        wanted += strcspn(wanted, " ");
        wanted += strspn(wanted, " ");
    }
    return !take_word(&rest);
}

const struct command *command_find(const char *name, struct error *err)
{
    const char *names[ARRAY_LEN(commands) + 1] = { 0 };
    int index;

    for (size_t i = 0; i < ARRAY_LEN(commands); i++)
        names[i] = commands[i].name;
    return word_choice(name, "command", names, &index, err) ? &commands[index] : NULL;
}

bool command_dispatch(struct call *call)
{
    char *rest = call->line + byte_order_mark(call->line);
    const char *name = take_word(&rest);
    const struct command *command = name ? command_find(name, call->err) : NULL;

    call->blank = !name;
    call->command = command;
    if (!command)
        return false;
    if (command->script_only && call->origin != FROM_SCRIPT)
        return error_set(call->err, "%s is for scripts only", command->name);
    if (!take_arguments(command, rest, call))
        return error_set(call->err, "usage: %s %s", command->name, command->usage);
    return call_run_part(call, command->run);
}
