#include "scene/sound.h"

void sound_play(struct sound_list *sounds, const char *name)
{
    sound_play_pitched(sounds, name, 0);
}

void sound_play_pitched(struct sound_list *sounds, const char *name, int semitones)
{
    if (sounds->count < MAX_SOUND_CUES)
        sounds->cues[sounds->count++] = (struct sound_cue){ name, semitones };
}
