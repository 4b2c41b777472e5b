#include "audio/library.h"

#include <limits.h>
#include <math.h>
#include <sndfile.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/log.h"
#include "base/util.h"

enum { MAX_SOUNDS = 2 * MAX_SOUND_FILES, READ_SAMPLES = 2048, MAX_RATE = 384000 };

struct entry {
    char *name, *path;
    bool unreadable;
    struct clip clip;
};

struct library {
    char assets_dir[PATH_MAX];
    int count;
    struct entry entries[MAX_SOUNDS];
};

struct stream {
    SNDFILE *file;
    SF_INFO format;
    int next, count;
    int16_t samples[READ_SAMPLES];
};

static struct entry *add_entry(struct library *library, const char *name, const char *path)
{
    struct entry *entry = &library->entries[library->count++];

    entry->name = allocate_text(name);
    entry->path = allocate_text(path);
    return entry;
}

struct library *library_create(const char *assets_dir, const struct sound_files *files)
{
    struct library *library = allocate(1, sizeof(*library));

    copy_text(library->assets_dir, sizeof(library->assets_dir), assets_dir);
    for (int i = 0; files && i < files->count; i++)
        add_entry(library, files->files[i].name, files->files[i].path);
    return library;
}

void library_destroy(struct library *library)
{
    for (int i = 0; i < library->count; i++) {
        free(library->entries[i].name);
        free(library->entries[i].path);
        free(library->entries[i].clip.samples);
    }
    free(library);
}

/* A name that is new is one of ours. NULL when there is no room for it. */
static struct entry *find_entry(struct library *library, const char *name)
{
    char path[2 * PATH_MAX];

    for (int i = 0; i < library->count; i++)
        if (strcmp(library->entries[i].name, name) == 0)
            return &library->entries[i];
    if (library->count == MAX_SOUNDS)
        return NULL;
    snprintf(path, sizeof(path), "%s/sounds/%s.wav", library->assets_dir, name);
    return add_entry(library, name, path);
}

/* Reads up to `limit` frames, each as the mean of its channels. Returns how many: 0 at the end. */
static int read_mono(struct stream *stream, int16_t *out, int limit)
{
    float frames[READ_SAMPLES];
    int channels = stream->format.channels;
    int count = (int)sf_readf_float(stream->file, frames, min_int(limit, READ_SAMPLES / channels));

    for (int i = 0; i < count; i++) {
        float sum = 0;

        for (int channel = 0; channel < channels; channel++)
            sum += frames[i * channels + channel];
        out[i] = isnan(sum) ? 0 : (int16_t)lrintf(clamp(sum / channels, -1, 1) * INT16_MAX);
    }
    return count;
}

static bool open_file(struct stream *stream, const char *path, struct error *err)
{
    stream->file = sf_open(path, SFM_READ, &stream->format);
    if (!stream->file)
        return error_set(err, "%s", sf_strerror(NULL));
    if (stream->format.frames <= 0)
        return error_set(err, "it is empty");
    if (stream->format.samplerate > MAX_RATE)
        return error_set(err, "its rate is above %d Hz", MAX_RATE);
    return true;
}

bool library_check(const char *path, bool is_tune, struct error *err)
{
    struct stream *stream = allocate(1, sizeof(*stream));
    bool good = open_file(stream, path, err);

    if (good && !is_tune &&
        stream->format.frames > (sf_count_t)stream_rate(stream) * MAX_EFFECT_SECONDS)
        good = error_set(err, "an effect lasts at most %d seconds", MAX_EFFECT_SECONDS);
    if (good && read_mono(stream, stream->samples, READ_SAMPLES) == 0)
        good = error_set(err, "its sound cannot be decoded");
    stream_close(stream);
    return good || error_prefix(err, "%s", path);
}

struct stream *library_stream(struct library *library, const char *name)
{
    struct entry *entry = find_entry(library, name);
    struct error err;

    if (!entry || entry->unreadable)
        return NULL;

    struct stream *stream = allocate(1, sizeof(*stream));

    if (open_file(stream, entry->path, &err))
        return stream;
    log_warning("the sound \"%s\" stays silent: %s: %s", name, entry->path, err.message);
    entry->unreadable = true;
    stream_close(stream);
    return NULL;
}

static struct clip read_clip(struct stream *stream, const char *name)
{
    struct clip clip = { .rate = stream_rate(stream) };
    int length = clip.rate * MAX_EFFECT_SECONDS;
    int count;

    if (stream->format.frames > length)
        log_warning("the sound \"%s\" is cut short: an effect lasts at most %d seconds", name,
                    MAX_EFFECT_SECONDS);
    else
        length = (int)stream->format.frames;
    clip.samples = allocate(length, sizeof(*clip.samples));
    while ((count = read_mono(stream, clip.samples + clip.length, length - clip.length)) > 0)
        clip.length += count;
    return clip;
}

const struct clip *library_clip(struct library *library, const char *name)
{
    struct entry *entry = find_entry(library, name);

    if (entry && entry->clip.samples)
        return &entry->clip;

    struct stream *stream = library_stream(library, name);

    if (!entry || !stream)
        return NULL;
    entry->clip = read_clip(stream, name);
    stream_close(stream);
    return &entry->clip;
}

void stream_close(struct stream *stream)
{
    if (stream && stream->file)
        sf_close(stream->file);
    free(stream);
}

int stream_rate(const struct stream *stream)
{
    return stream->format.samplerate;
}

static void refill(struct stream *stream)
{
    stream->next = 0;
    stream->count = read_mono(stream, stream->samples, READ_SAMPLES);
    if (stream->count == 0 && sf_seek(stream->file, 0, SEEK_SET) == 0)
        stream->count = read_mono(stream, stream->samples, READ_SAMPLES);
    /* A failing disk is tried again after a stretch of silence, not at every sample. */
    if (stream->count == 0) {
        memset(stream->samples, 0, sizeof(stream->samples));
        stream->count = READ_SAMPLES;
    }
}

int16_t stream_next(struct stream *stream)
{
    if (stream->next == stream->count)
        refill(stream);
    return stream->samples[stream->next++];
}
