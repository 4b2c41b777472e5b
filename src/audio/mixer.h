/*
 * Turns cues and a tune into one channel of samples that never clips. It knows
 * no clock or device: time passes as samples are rendered.
 */
#pragma once

#include <stdint.h>

#include "audio/library.h"
#include "scene/sound.h"

enum { MIXER_RATE = 48000 };

struct mixer;

/* Starts at volume 0. The arguments are library_create()'s. */
struct mixer *mixer_create(const char *assets_dir, const struct sound_files *files);
/* Accepts NULL. */
void mixer_destroy(struct mixer *mixer);

/* From 0 to 100. Halving it takes off 12 dB, which sounds about half as loud. */
void mixer_set_volume(struct mixer *mixer, int volume);

/* Identical cues with no rendering between them sound once. A changed tune first fades out. */
void mixer_play(struct mixer *mixer, const struct sound_list *sounds);

/* Forgets all that is sounding. */
void mixer_hush(struct mixer *mixer);

void mixer_render(struct mixer *mixer, int16_t *samples, int count);
