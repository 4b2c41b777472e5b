/* What a tick wants heard. Sounds and tunes are named by string literals, such as "pickup". */
#pragma once

enum { MAX_SOUND_CUES = 32 };

struct sound_cue {
    const char *name;
    int semitones; /* above or below the sound's own pitch */
};

struct sound_list {
    int count;
    struct sound_cue cues[MAX_SOUND_CUES];
    const char *tune; /* loops for as long as it is named; NULL for none */
};

void sound_play(struct sound_list *sounds, const char *name);
void sound_play_pitched(struct sound_list *sounds, const char *name, int semitones);
