/*
 * Runs a target without libFuzzer: each file in the folders that
 * MOUSEHOLE_SEEDS lists, and then the same damaged copies of them every time.
 */
#include <glob.h>
#include <stdio.h>
#include <sys/resource.h>

#include "base/rng.h"
#include "fuzz/fuzz.h"
#include "support/scratch.h"
#include "support/test.h"

enum { DAMAGED_COPIES = 400, MAX_INPUT = 16384, MAX_EDITS = 4, MAX_NOISE = 1024 };

struct input {
    uint8_t bytes[MAX_INPUT];
    int size;
};

/* So that an endless loop fails. */
__attribute__((constructor)) static void limit_processor_seconds(void)
{
    setrlimit(RLIMIT_CPU, &(struct rlimit){ 300, 300 });
}

static glob_t find_seeds(void)
{
    char folders[1024];
    glob_t found = { 0 };

    assert_non_null(getenv("MOUSEHOLE_SEEDS"));
    copy_text(folders, sizeof(folders), getenv("MOUSEHOLE_SEEDS"));
    for (char *rest, *at = strtok_r(folders, " ", &rest); at; at = strtok_r(NULL, " ", &rest))
        assert_int_equal(glob(scratch_join(at, "*").text, GLOB_APPEND, NULL, &found), 0);
    return found;
}

static void read_seed(const char *path, struct input *input)
{
    size_t size;
    char *bytes = scratch_read(path, &size);

    input->size = min_int((int)size, MAX_INPUT);
    memcpy(input->bytes, bytes, input->size);
    free(bytes);
}

static void damage(struct input *input, struct rng *rng)
{
    int at = rng_below(rng, input->size + 1);
    int tail = input->size - at;
    int span = min_int(1 + rng_below(rng, 16), tail);
    uint8_t *here = input->bytes + at;

    switch (rng_below(rng, 4)) {
    case 0:
        memmove(here, here + span, tail - span);
        input->size -= span;
        break;
    case 1:
        span = min_int(span, MAX_INPUT - input->size);
        memmove(here + span, here, tail);
        input->size += span;
        break;
    case 2:
        if (tail > 0)
            *here = input->bytes[rng_below(rng, input->size)];
        break;
    default:
        if (tail > 0)
            *here = (uint8_t)rng_next(rng);
    }
}

static void make_noise(struct input *input, struct rng *rng)
{
    input->size = rng_below(rng, MAX_NOISE);
    for (int i = 0; i < input->size; i++)
        input->bytes[i] = (uint8_t)rng_next(rng);
}

/* Refusals are logged by the thousand. The target's own assertions write to the descriptor. */
static void try_quietly(const struct input *input)
{
    FILE *log = stderr;

    stderr = fopen("/dev/null", "we");
    LLVMFuzzerTestOneInput(input->bytes, input->size);
    fclose(stderr);
    stderr = log;
}

TEST(seeds_and_damaged_copies_of_them_keep_every_promise)
{
    static struct input input;
    glob_t seeds = find_seeds();
    struct rng rng = rng_seed(1);

    assert_true(seeds.gl_pathc > 0);
    for (size_t i = 0; i < seeds.gl_pathc; i++) {
        read_seed(seeds.gl_pathv[i], &input);
        try_quietly(&input);
    }
    for (size_t i = 0; seeds.gl_pathc > 0 && i < DAMAGED_COPIES; i++) {
        read_seed(seeds.gl_pathv[i % seeds.gl_pathc], &input);
        for (int edits = rng_below(&rng, MAX_EDITS); edits >= 0; edits--)
            damage(&input, &rng);
        try_quietly(&input);
    }
    globfree(&seeds);
}

TEST(noise_keeps_every_promise)
{
    static struct input input;
    struct rng rng = rng_seed(2);

    for (int i = 0; i < DAMAGED_COPIES; i++) {
        make_noise(&input, &rng);
        try_quietly(&input);
    }
}
