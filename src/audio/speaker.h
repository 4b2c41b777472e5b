/*
 * The thread that finds a sound card and keeps it fed, with silence if need be,
 * since televisions swallow the start of each new stream. The game only leaves
 * it orders, under a lock that is never held across a file or a device.
 */
#pragma once

#include "audio/audio.h"

struct speaker;

/* It starts asleep. */
struct speaker *speaker_start(const char *assets_dir, struct error *err);
void speaker_stop(struct speaker *speaker);

void speaker_configure(struct speaker *speaker, int volume, const char *device, bool awake);
void speaker_play(struct speaker *speaker, const struct sound_list *sounds);
struct audio_state speaker_state(struct speaker *speaker);
