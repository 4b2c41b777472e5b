/*
 * Makes the kiosk's sound cues heard: on a sound card in real time, in a WAV
 * file on game time, or both. Call everything from one thread.
 */
#pragma once

#include "audio/library.h"
#include "base/error.h"
#include "scene/sound.h"

struct audio;

/* With neither a file nor the speaker, nothing is loaded or mixed. */
struct audio_options {
    const char *assets_dir; /* outlives the audio */
    const char *wav_path;   /* may be NULL */
    bool speaker;
};

struct audio_state {
    bool playing;
    char text[160]; /* the device in use, or why there is none */
};

/* Silent until it is configured. Having no sound card is not a failure. */
struct audio *audio_open(const struct audio_options *options, struct error *err);
/* Accepts NULL. */
void audio_close(struct audio *audio);

/*
 * Cheap when nothing has changed. `volume` is 0 to 100, and a `device` of ""
 * chooses one. When not awake, the card is released and nothing runs.
 */
void audio_configure(struct audio *audio, int volume, const char *device, bool awake);

/* What is sounding stops, unless there are no files before or after. Never waits for the card. */
void audio_use_files(struct audio *audio, const struct sound_files *files);

/* Starts the cues, and sets the tune that loops. Never waits for the card. */
void audio_play(struct audio *audio, const struct sound_list *sounds);

/* A tick of game time has passed: writes that much to the WAV file. */
void audio_tick(struct audio *audio);

struct audio_state audio_state(struct audio *audio);
