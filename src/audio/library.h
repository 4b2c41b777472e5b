/*
 * Finds sounds by name, and reads them as one channel at their file's own
 * rate. Effects are loaded on first use and kept; tunes are streamed, so their
 * length costs no memory. A sound that cannot be read is logged once.
 */
#pragma once

#include <stdint.h>

#include "base/error.h"

enum { MAX_EFFECT_SECONDS = 10, MAX_SOUND_FILES = 128 };

/* Files that are played in place of our sounds. */
struct sound_files {
    int count;
    struct sound_file {
        char *name;
        char *path;
    } files[MAX_SOUND_FILES];
};

struct library;
struct stream;

struct clip {
    int rate, length;
    int16_t *samples;
};

/* Copies `files`, which may be NULL, and opens none of them yet. */
struct library *library_create(const char *assets_dir, const struct sound_files *files);
void library_destroy(struct library *library);

/* Whether a file can be played whole, as a tune or else as an effect. */
bool library_check(const char *path, bool is_tune, struct error *err);

/* Both give NULL for a sound that cannot be read. */
const struct clip *library_clip(struct library *library, const char *name);
struct stream *library_stream(struct library *library, const char *name);

/* Accepts NULL. */
void stream_close(struct stream *stream);
int stream_rate(const struct stream *stream);
/* After the last sample comes the first again. */
int16_t stream_next(struct stream *stream);
