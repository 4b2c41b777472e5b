/* The command line. */
#pragma once

#include <stdio.h>

#include "display/display.h"

enum { EXIT_USAGE = 2, MAX_ASSIGNMENTS = 64 };

/* A path that was not given is NULL. */
struct options {
    const char *config, *state_dir, *socket, *script, *sound_file;
    const char *assignments[MAX_ASSIGNMENTS];
    int assignment_count;
    enum display_kind display;
    int width, height;
    bool seeded;
    uint64_t seed;
    bool lock_console;
    bool help, version;
    char **words; /* what follows the options, ending with NULL */
};

/* Reads from argv[1] up to the first word that is not an option. */
bool options_parse(struct options *options, int argc, char **argv, struct error *err);
void options_describe(FILE *out);
