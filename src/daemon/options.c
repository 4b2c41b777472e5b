#include "daemon/options.h"

#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "daemon/words.h"

enum {
    OPTION_CONFIG,
    OPTION_SET,
    OPTION_DISPLAY,
    OPTION_SIZE,
    OPTION_SEED,
    OPTION_STATE_DIR,
    OPTION_SOCKET,
    OPTION_SCRIPT,
    OPTION_SOUND_FILE,
    OPTION_LOCK_CONSOLE,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT,
};

static const struct {
    const char *name, *argument, *help;
} table[OPTION_COUNT] = {
    [OPTION_CONFIG] = { "config", "FILE", "read settings from FILE and conf.d beside it" },
    [OPTION_SET] = { "set", "SECTION.KEY=VALUE", "override one setting" },
    [OPTION_DISPLAY] = { "display", "KIND", "auto, drm, fbdev, x11 or headless" },
    [OPTION_SIZE] = { "size", "WxH", "the size of the picture, in pixels" },
    [OPTION_SEED] = { "seed", "N", "make the games repeatable" },
    [OPTION_STATE_DIR] = { "state-dir", "DIR", "keep scores in DIR" },
    [OPTION_SOCKET] = { "socket", "PATH", "the control socket" },
    [OPTION_SCRIPT] = { "script", "FILE|-", "run commands on a virtual clock, then exit" },
    [OPTION_SOUND_FILE] = { "sound-file", "FILE", "write the sound to a WAV file" },
    [OPTION_LOCK_CONSOLE] = { "lock-console", NULL, "let no key quit or leave the kiosk" },
    [OPTION_HELP] = { "help", NULL, "print this" },
    [OPTION_VERSION] = { "version", NULL, "print the version" },
};

void options_describe(FILE *out)
{
    for (int i = 0; i < OPTION_COUNT; i++)
        fprintf(out, "  --%s %-*s %s\n", table[i].name, 22 - (int)strlen(table[i].name),
                table[i].argument ? table[i].argument : "", table[i].help);
}

static bool parse_size(struct options *options, const char *text, struct error *err)
{
    char *end;
    long width = strtol(text, &end, 10);
    long height = tolower((unsigned char)*end) == 'x' ? strtol(end + 1, &end, 10) : 0;

    if (*end || width <= 0 || height <= 0 || width > INT_MAX || height > INT_MAX)
        return error_set(err, "--size is '%.40s'; expected WIDTHxHEIGHT, such as 1280x720", text);
    options->width = (int)width;
    options->height = (int)height;
    return true;
}

static bool parse_seed(struct options *options, const char *text, struct error *err)
{
    char *end;

    errno = 0;
    options->seed = strtoull(text, &end, 10);
    options->seeded = true;
    if (!isdigit((unsigned char)*text) || *end || errno)
        return error_set(err, "--seed is '%.40s'; expected a whole number below 2^64", text);
    return true;
}

static bool parse_display(struct options *options, const char *text, struct error *err)
{
    int kind;

    if (!word_choice(text, "display", display_kind_names, &kind, err))
        return false;
    options->display = kind;
    return true;
}

static bool apply(struct options *options, int option, const char *value, struct error *err)
{
    const char **paths[OPTION_COUNT] = {
        [OPTION_CONFIG] = &options->config,         [OPTION_STATE_DIR] = &options->state_dir,
        [OPTION_SOCKET] = &options->socket,         [OPTION_SCRIPT] = &options->script,
        [OPTION_SOUND_FILE] = &options->sound_file,
    };

    if (table[option].argument && !*value)
        return error_set(err, "--%s needs %s", table[option].name, table[option].argument);
    switch (option) {
    case OPTION_SET:
        if (options->assignment_count == MAX_ASSIGNMENTS)
            return error_set(err, "--set can be given %d times at most", MAX_ASSIGNMENTS);
        options->assignments[options->assignment_count++] = value;
        return true;
    case OPTION_DISPLAY:
        return parse_display(options, value, err);
    case OPTION_SIZE:
        return parse_size(options, value, err);
    case OPTION_SEED:
        return parse_seed(options, value, err);
    case OPTION_LOCK_CONSOLE:
        return options->lock_console = true;
    case OPTION_HELP:
        return options->help = true;
    case OPTION_VERSION:
        return options->version = true;
    default:
        *paths[option] = value;
        return true;
    }
}

static bool refuse_unknown(const char *word, struct error *err)
{
    error_set(err, "unknown option '%.40s'; expected one of", word);
    for (int i = 0; i < OPTION_COUNT; i++)
        error_append(err, " --%s", table[i].name);
    return false;
}

bool options_parse(struct options *options, int argc, char **argv, struct error *err)
{
    struct option known[OPTION_COUNT + 1] = { 0 };

    for (int i = 0; i < OPTION_COUNT; i++)
        known[i] = (struct option){ table[i].name, table[i].argument != NULL, NULL, i };
    optind = 0;
    for (;;) {
        const char *word = argv[optind ? optind : 1];
        int option = getopt_long(argc, argv, "+:h", known, NULL);

        if (option == -1)
            break;
        if (option == '?')
            return refuse_unknown(word, err);
        if (option == ':' ? !apply(options, optopt, "", err)
                          : !apply(options, option == 'h' ? OPTION_HELP : option, optarg, err))
            return false;
    }
    options->words = argv + optind;
    return true;
}
