/* What the libFuzzer targets share. Each NAME_fuzz.c checks promises as well as memory. */
#pragma once

#include <assert.h>
#include <stddef.h>
#include <stdint.h>

#include "scene/input.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* The bytes and then a NUL, for the caller to free. */
char *fuzz_text(const uint8_t *data, size_t size);
/* The path of a file that holds the bytes, until the next call. */
const char *fuzz_file(const uint8_t *data, size_t size);

/* Checks what a decoder reports: places are on the panel, and downs and ups alternate. */
struct fuzz_listener {
    int count;
    struct player_event held[1024];
};

struct input_sink fuzz_sink(struct fuzz_listener *listener);
