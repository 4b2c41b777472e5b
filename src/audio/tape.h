/* Writes the sound to a WAV file a tick at a time, so the same run gives the same file. */
#pragma once

#include "audio/audio.h"
#include "audio/mixer.h"

struct tape;

/* Give it a mixer before anything else. */
struct tape *tape_open(const char *path, struct error *err);
void tape_close(struct tape *tape);

/* Takes the mixer over, in place of the one before. */
void tape_set_mixer(struct tape *tape, struct mixer *mixer);

void tape_set_volume(struct tape *tape, int volume);
void tape_play(struct tape *tape, const struct sound_list *sounds);
/* The file is whole after every tick. A failure is logged, and ends the recording. */
void tape_tick(struct tape *tape);

struct audio_state tape_state(const struct tape *tape);
