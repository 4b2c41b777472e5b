#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "base/log.h"
#include "daemon/commands/commands.h"
#include "daemon/doctor/check_config.h"
#include "daemon/doctor/doctor.h"
#include "daemon/doctor/inspect.h"
#include "daemon/live.h"
#include "daemon/script.h"
#include "daemon/socket/ctl.h"
#include "daemon/words.h"
#include "display/console.h"

struct subcommand {
    const char *name, *usage, *help;
    int least_words, most_words;
    int (*run)(const struct options *options);
};

static int run_kiosk(const struct options *options)
{
    if (!configuration_check_options(options))
        return EXIT_USAGE;
    return options->script ? script_run(options) : live_run(options);
}

static int inspect(const struct options *options)
{
    return inspect_input(options->words[0]);
}

static int reset_console(const struct options *options)
{
    (void)options;
    console_reset();
    return EXIT_SUCCESS;
}

static const struct subcommand kiosk = { "", "[OPTIONS]", "run the kiosk", 0, 0, run_kiosk };

static const struct subcommand subcommands[] = {
    { "ctl", "[--socket PATH] COMMAND...", "send one command to the running kiosk", 1, INT_MAX,
      ctl_run },
    { "check-config", "[OPTIONS]", "print each effective setting, or the errors", 0, 0,
      check_config_run },
    { "doctor", "[OPTIONS]", "say what is wrong with the screen, controls or storage", 0, 0,
      doctor_run },
    { "inspect-input", "DEVICE|FILE", "decode a device or an evemu recording", 1, 1, inspect },
    { "reset-console", "", "give back a console that a killed kiosk held", 0, 0, reset_console },
};

static void print_usage(const struct subcommand *subcommand)
{
    char usage[64];

    snprintf(usage, sizeof(usage), "%s%s%s", subcommand->name, *subcommand->name ? " " : "",
             subcommand->usage);
    printf("  mousehole %-31s %s\n", usage, subcommand->help);
}

static void print_help(const struct subcommand *subcommand)
{
    printf("Usage:\n");
    print_usage(subcommand);
    for (size_t i = 0; subcommand == &kiosk && i < ARRAY_LEN(subcommands); i++)
        print_usage(&subcommands[i]);
    if (strcmp(subcommand->usage, kiosk.usage) == 0) {
        printf("\nOptions:\n");
        options_describe(stdout);
    }
    if (subcommand == &kiosk || subcommand->run == ctl_run) {
        printf("\nCommands, for ctl and --script:\n");
        commands_describe(stdout);
    }
}

/* Options may stand on either side of the subcommand's name. */
static const struct subcommand *parse(struct options *options, int argc, char **argv,
                                      struct error *err)
{
    const char *names[ARRAY_LEN(subcommands) + 1] = { 0 };
    int index;

    if (!options_parse(options, argc, argv, err))
        return NULL;
    if (!options->words[0])
        return &kiosk;

    for (size_t i = 0; i < ARRAY_LEN(subcommands); i++)
        names[i] = subcommands[i].name;
    if (!word_choice(options->words[0], "subcommand", names, &index, err) ||
        !options_parse(options, (int)(argv + argc - options->words), options->words, err))
        return NULL;
    return &subcommands[index];
}

int main(int argc, char **argv)
{
    struct options options = { 0 };
    struct error err;
    const struct subcommand *subcommand = parse(&options, argc, argv, &err);

    if (!subcommand) {
        log_error("%s", err.message);
        return EXIT_USAGE;
    }
    if (options.help) {
        print_help(subcommand);
        return EXIT_SUCCESS;
    }
    if (options.version) {
        printf("mousehole %s\n", VERSION);
        return EXIT_SUCCESS;
    }
    ptrdiff_t words = argv + argc - options.words;

    if (words < subcommand->least_words || words > subcommand->most_words) {
        log_error("usage: mousehole %s %s", subcommand->name, subcommand->usage);
        return EXIT_USAGE;
    }
    /* A vanished reader or a file size limit is an error to report, not a reason to die. */
    if (subcommand == &kiosk) {
        signal(SIGPIPE, SIG_IGN);
        signal(SIGXFSZ, SIG_IGN);
    }
    return subcommand->run(&options);
}
