/*
 * The thread that finds a sound card and keeps it fed, with silence if need be,
 * since televisions swallow the start of each new stream. The game only leaves
 * it orders, under a lock that is never held across a file or a device.
 */
#pragma once

#include "audio/audio.h"
#include "audio/mixer.h"

struct speaker;

/* It starts asleep. Give it a mixer before anything else. */
struct speaker *speaker_start(struct error *err);
void speaker_stop(struct speaker *speaker);

/* Takes the mixer over, in place of the one before. The card stays open. */
void speaker_set_mixer(struct speaker *speaker, struct mixer *mixer);
void speaker_configure(struct speaker *speaker, int volume, const char *device, bool awake);
void speaker_play(struct speaker *speaker, const struct sound_list *sounds);
struct audio_state speaker_state(struct speaker *speaker);
