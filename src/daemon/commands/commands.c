#include "daemon/commands/commands.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "daemon/records/records.h"
#include "daemon/words.h"

#define SPACE " \t\r\n"

struct command {
    const char *name;
    /* One word an argument. Brackets make it optional, and FILE takes the rest of the line. */
    const char *usage;
    const char *help;
    bool (*run)(struct call *call);
    bool script_only;
};

static const struct command commands[] = {
    { "status", "", "what is on the screen, and the state of the machine", .run = command_status },
    { "scores", "GAME [TABLE]", "the top ten; TABLE is today, slow or slow-today",
      .run = command_scores },
    { "hide", "ID", "hide a score, and ban its name", .run = command_hide },
    { "reset-scores", "GAME|all", "empty the high-score tables", .run = command_reset_scores },
    { "undo", "", "take back the last hide or reset-scores", .run = command_undo },
    { "books", "[json|csv] [DAYS]", "coins and plays; `books reset` starts a new period",
      .run = command_books },
    { "clear-credits", "", "take away the credits and coins in hand",
      .run = command_clear_credits },
    { "backup", "FILE", "save scores, books and menu settings", .run = command_backup },
    { "restore", "FILE", "bring them back", .run = command_restore },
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
    { "reset-settings", "", "clear the service menu's changes", .run = command_reset_settings },
    { "metrics", "", "books, health and frame times for Prometheus", .run = command_metrics },
    { "clock", "DATE TIME", "set the local time", command_clock, true },
    { "wait", "SECONDS", "advance, drawing 60 frames a second", command_wait, true },
    { "skip", "SECONDS", "advance without drawing", command_skip, true },
    { "replay", "FILE", "play an evemu recording to its end", command_replay, true },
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

/* A call, with what it points into. */
struct whole_call {
    struct call call;
    const char *name;
    bool blank; /* or a comment: it gets no answer */
    char line[COMMAND_LINE_SIZE];
    struct answer answer;
};

static struct whole_call *whole_of(struct call *call)
{
    return (struct whole_call *)call;
}

static bool dispatch(const char *name, char *rest, struct call *call)
{
    const char *names[ARRAY_LEN(commands) + 1] = { 0 };
    int index;

    for (size_t i = 0; i < ARRAY_LEN(commands); i++)
        names[i] = commands[i].name;
    if (!word_choice(name, "command", names, &index, call->err))
        return false;

    const struct command *command = &commands[index];

    whole_of(call)->name = command->name;
    if (command->script_only && call->origin != FROM_SCRIPT)
        return error_set(call->err, "%s is for scripts only", command->name);
    if (!take_arguments(command, rest, call))
        return error_set(call->err, "usage: %s %s", command->name, command->usage);
    return command->run(call) || error_prefix(call->err, "%s", command->name);
}

struct call *call_begin(struct daemon *daemon, const char *line, size_t length, enum origin origin,
                        int enclosure)
{
    struct whole_call *whole = allocate(1, sizeof(*whole));
    struct call *call = &whole->call;

    *call = (struct call){
        .daemon = daemon,
        .origin = origin,
        .reply = json_pack("{sb}", "ok", true),
        .attachment = -1,
        .err = &whole->answer.error,
        .now = daemon_wall_time(daemon),
        .enclosure = enclosure,
    };
    if (length >= COMMAND_LINE_SIZE) {
        error_set(call->err, "the line is too long; the limit is %d bytes", COMMAND_LINE_SIZE - 1);
    } else if (memchr(line, '\0', length)) {
        error_set(call->err, "the line holds a NUL byte; commands are plain UTF-8 text");
    } else {
        memcpy(whole->line, line, length);

        char *rest = whole->line + byte_order_mark(whole->line);
        const char *name = take_word(&rest);

        whole->blank = !name;
        if (name) {
            whole->answer.ok = dispatch(name, rest, call);
            daemon_serve_kiosk(daemon);
        }
    }
    if (!whole->answer.ok)
        call->slow = NULL;
    return call;
}

void call_work(struct call *call)
{
    struct whole_call *whole = whole_of(call);
    struct answer *answer = &whole->answer;

    if (whole->blank)
        return;
    if (call->slow)
        answer->ok = call->slow(call) || error_prefix(call->err, "%s", whole->name);
    if (answer->ok && call->then)
        return;
    if (!call->written)
        call->written = answer->ok ? line_of_json(call->reply) : line_of_failure(call->err);
    answer->length = strlen(call->written);
    json_decref(call->reply);
    call->reply = NULL;
}

bool call_resume(struct call *call)
{
    struct whole_call *whole = whole_of(call);
    bool (*then)(struct call *) = call->then;

    if (!whole->answer.ok || !then)
        return false;
    call->slow = call->then = NULL;
    whole->answer.ok = then(call) || error_prefix(call->err, "%s", whole->name);
    return true;
}

struct answer call_end(struct call *call)
{
    struct answer answer = whole_of(call)->answer;

    if (call->slow)
        records_catch_up(call->daemon);
    answer.text = call->written;
    answer.attachment = answer.ok ? call->attachment : -1;
    call->written = NULL;
    if (answer.ok)
        call->attachment = -1;
    call_discard(call);
    return answer;
}

void call_discard(struct call *call)
{
    if (!call)
        return;
    if (call->enclosure >= 0)
        close(call->enclosure);
    if (call->attachment >= 0)
        close(call->attachment);
    call_unmap(call);
    json_decref(call->reply);
    free(call->written);
    free(whole_of(call));
}

bool call_unmap(struct call *call)
{
    if (call->mapped.data)
        munmap(call->mapped.data, (size_t)call->mapped.pitch * call->mapped.height);
    call->mapped.data = NULL;
    return true;
}

bool call_await_disk(struct call *call)
{
    json_object_set_new(call->reply, "saved", json_boolean(store_flush(call->daemon->store)));
    return true;
}

struct answer command_run(struct daemon *daemon, const char *line, size_t length,
                          enum origin origin)
{
    struct call *call = call_begin(daemon, line, length, origin, -1);

    do
        call_work(call);
    while (call_resume(call));
    return call_end(call);
}
