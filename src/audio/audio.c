#include "audio/audio.h"

#include <stdlib.h>
#include <string.h>

#include "audio/speaker.h"
#include "audio/tape.h"
#include "base/util.h"

struct audio {
    struct speaker *speaker; /* either may be NULL */
    struct tape *tape;
    const char *assets_dir;
    const struct sound_files *files; /* NULL for none */
};

const char *sound_files_find(const struct sound_files *files, const char *name)
{
    for (int i = 0; files && name && i < files->count; i++)
        if (strcmp(files->files[i].name, name) == 0)
            return files->files[i].path;
    return NULL;
}

struct audio *audio_open(const struct audio_options *options, struct error *err)
{
    struct audio *audio = allocate(1, sizeof(*audio));

    audio->assets_dir = options->assets_dir;
    if (options->wav_path) {
        audio->tape = tape_open(options->assets_dir, options->wav_path, err);
        if (!audio->tape)
            goto fail;
    }
    if (options->speaker) {
        audio->speaker = speaker_start(options->assets_dir, err);
        if (!audio->speaker)
            goto fail;
    }
    return audio;

fail:
    audio_close(audio);
    return NULL;
}

void audio_close(struct audio *audio)
{
    if (!audio)
        return;
    if (audio->speaker)
        speaker_stop(audio->speaker);
    if (audio->tape)
        tape_close(audio->tape);
    free(audio);
}

void audio_configure(struct audio *audio, int volume, const char *device, bool awake)
{
    if (audio->speaker)
        speaker_configure(audio->speaker, volume, device, awake);
    if (audio->tape)
        tape_set_volume(audio->tape, awake ? volume : 0);
}

bool audio_use_files(struct audio *audio, const struct sound_files *files, struct error *err)
{
    if (!audio->files && files->count == 0)
        return true;
    audio->files = files->count ? files : NULL;
    /* The mixers keep what they have loaded, and the names that they loaded it by. */
    if (audio->tape)
        tape_forget_sounds(audio->tape, audio->assets_dir);
    if (!audio->speaker)
        return true;
    speaker_stop(audio->speaker);
    audio->speaker = speaker_start(audio->assets_dir, err);
    return audio->speaker != NULL;
}

static const char *name_or_path(const struct audio *audio, const char *name)
{
    const char *path = sound_files_find(audio->files, name);

    return path ? path : name;
}

void audio_play(struct audio *audio, const struct sound_list *sounds)
{
    struct sound_list heard = *sounds;

    heard.tune = name_or_path(audio, heard.tune);
    for (int i = 0; i < heard.count; i++)
        heard.cues[i].name = name_or_path(audio, heard.cues[i].name);
    if (audio->speaker)
        speaker_play(audio->speaker, &heard);
    if (audio->tape)
        tape_play(audio->tape, &heard);
}

void audio_tick(struct audio *audio)
{
    if (audio->tape)
        tape_tick(audio->tape);
}

struct audio_state audio_state(struct audio *audio)
{
    if (audio->speaker)
        return speaker_state(audio->speaker);
    if (audio->tape)
        return tape_state(audio->tape);
    return (struct audio_state){ .text = "this run opens no sound card" };
}
