#include "audio/audio.h"

#include <stdlib.h>

#include "audio/speaker.h"
#include "audio/tape.h"
#include "base/util.h"

struct audio {
    struct speaker *speaker; /* either may be NULL */
    struct tape *tape;
};

struct audio *audio_open(const struct audio_options *options, struct error *err)
{
    struct audio *audio = allocate(1, sizeof(*audio));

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

void audio_play(struct audio *audio, const struct sound_list *sounds)
{
    if (audio->speaker)
        speaker_play(audio->speaker, sounds);
    if (audio->tape)
        tape_play(audio->tape, sounds);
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
