/*
 * Finds sounds by name, and reads them as one channel at their file's own
 * rate. Effects are loaded on first use and kept; tunes are streamed, so their
 * length costs no memory. A sound that cannot be read is logged once.
 */
#pragma once

#include <stdint.h>

#include "base/error.h"

enum { MAX_EFFECT_SECONDS = 10 };

struct library;
struct stream;

struct clip {
    int rate, length;
    int16_t *samples;
};

struct library *library_create(const char *assets_dir);
void library_destroy(struct library *library);

/* Whether a file can be played whole, as a tune or else as an effect. */
bool library_check(const char *path, bool is_tune, struct error *err);

/*
 * Both give NULL for a sound that cannot be read. `name` is one of ours or an
 * absolute path, and must outlive the library.
 */
const struct clip *library_clip(struct library *library, const char *name);
struct stream *library_stream(struct library *library, const char *name);

/* Accepts NULL. */
void stream_close(struct stream *stream);
int stream_rate(const struct stream *stream);
/* After the last sample comes the first again. */
int16_t stream_next(struct stream *stream);
