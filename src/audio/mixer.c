#include "audio/mixer.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "audio/limiter.h"
#include "audio/resampler.h"
#include "base/util.h"

enum { BLOCK = LIMITER_BLOCK, MAX_VOICES = 32, MAX_SEMITONES = 36 };

#define TUNE_GAIN 0.3f /* under the effects */
/* The most that a gain moves in one sample. */
#define FADE_IN (1 / (0.02f * MIXER_RATE))
#define FADE_OUT (1 / (0.3f * MIXER_RATE))
#define VOLUME_GLIDE (1 / (0.02f * MIXER_RATE))

struct voice {
    const struct clip *clip; /* NULL when free */
    int semitones;
    bool begun;
    int next;
    struct resampler resampler;
};

struct tune {
    const char *name;
    struct stream *stream; /* NULL when there is nothing to hear */
    float fade;
    struct resampler resampler;
};

/* All that mixer_hush() forgets. */
struct sounding {
    struct voice voices[MAX_VOICES];
    struct tune tune;
    const char *wanted_tune;
    struct limiter limiter;
    float block[BLOCK];
    int unread; /* at the end of the block */
    float gain;
};

struct mixer {
    struct library *library;
    float wanted_gain;
    struct sounding now;
};

struct mixer *mixer_create(const char *assets_dir, const struct sound_files *files)
{
    struct mixer *mixer = allocate(1, sizeof(*mixer));

    mixer->library = library_create(assets_dir, files);
    return mixer;
}

void mixer_destroy(struct mixer *mixer)
{
    if (!mixer)
        return;
    mixer_hush(mixer);
    library_destroy(mixer->library);
    free(mixer);
}

void mixer_hush(struct mixer *mixer)
{
    stream_close(mixer->now.tune.stream);
    mixer->now = (struct sounding){ 0 };
}

void mixer_set_volume(struct mixer *mixer, int volume)
{
    float share = (float)clamp_int(volume, 0, 100) / 100;

    mixer->wanted_gain = share * share;
}

static float samples_left(const struct voice *voice)
{
    return voice->clip ? (float)(voice->clip->length - voice->next) / voice->resampler.step
                       : -INFINITY;
}

/* Takes a free voice, or else the one that is nearest its end and so the faintest. */
static void start_cue(struct mixer *mixer, struct sound_cue cue)
{
    const struct clip *clip = library_clip(mixer->library, cue.name);
    int semitones = clamp_int(cue.semitones, -MAX_SEMITONES, MAX_SEMITONES);
    struct voice *chosen = mixer->now.voices;

    if (!clip)
        return;
    for (struct voice *voice = chosen; voice < mixer->now.voices + MAX_VOICES; voice++) {
        if (voice->clip == clip && voice->semitones == semitones && !voice->begun)
            return;
        if (samples_left(voice) < samples_left(chosen))
            chosen = voice;
    }
    *chosen = (struct voice){
        .clip = clip,
        .semitones = semitones,
        .resampler.step = exp2f((float)semitones / 12) * (float)clip->rate / MIXER_RATE,
    };
}

void mixer_play(struct mixer *mixer, const struct sound_list *sounds)
{
    for (int i = 0; i < sounds->count; i++)
        start_cue(mixer, sounds->cues[i]);
    mixer->now.wanted_tune = sounds->tune;
}

static void add_voice(struct voice *voice, float block[restrict BLOCK])
{
    const struct clip *clip = voice->clip;

    for (int i = 0; i < BLOCK; i++) {
        for (; resampler_is_hungry(&voice->resampler); voice->next++)
            resampler_feed(&voice->resampler,
                           voice->next < clip->length ? clip->samples[voice->next] : 0);
        block[i] += resampler_take(&voice->resampler);
    }
    voice->begun = true;
    if (voice->next >= clip->length + RESAMPLER_WINDOW)
        voice->clip = NULL;
}

static void add_tune(struct tune *tune, bool wanted, float block[restrict BLOCK])
{
    for (int i = 0; i < BLOCK; i++) {
        while (resampler_is_hungry(&tune->resampler))
            resampler_feed(&tune->resampler, stream_next(tune->stream));
        tune->fade = clamp(tune->fade + (wanted ? FADE_IN : -FADE_OUT), 0, 1);
        block[i] += resampler_take(&tune->resampler) * tune->fade * TUNE_GAIN;
    }
}

static bool tune_is_wanted(const struct sounding *now)
{
    const char *name = now->tune.name, *wanted = now->wanted_tune;

    return name && wanted ? strcmp(name, wanted) == 0 : name == wanted;
}

static void change_tune(struct mixer *mixer)
{
    struct tune *tune = &mixer->now.tune;

    stream_close(tune->stream);
    *tune = (struct tune){ .name = mixer->now.wanted_tune };
    if (tune->name)
        tune->stream = library_stream(mixer->library, tune->name);
    if (tune->stream)
        tune->resampler.step = (float)stream_rate(tune->stream) / MIXER_RATE;
}

static void mix_block(struct mixer *mixer)
{
    struct sounding *now = &mixer->now;

    memset(now->block, 0, sizeof(now->block));
    if (now->tune.fade == 0 && !tune_is_wanted(now))
        change_tune(mixer);
    if (now->tune.stream)
        add_tune(&now->tune, tune_is_wanted(now), now->block);
    for (int i = 0; i < MAX_VOICES; i++)
        if (now->voices[i].clip)
            add_voice(&now->voices[i], now->block);
    limiter_process(&now->limiter, now->block);
    now->unread = BLOCK;
}

/* The volume comes after the limiter, so the balance is the same at every setting. */
void mixer_render(struct mixer *mixer, int16_t *samples, int count)
{
    struct sounding *now = &mixer->now;

    for (int i = 0; i < count; i++) {
        if (now->unread == 0)
            mix_block(mixer);
        now->gain = clamp(mixer->wanted_gain, now->gain - VOLUME_GLIDE, now->gain + VOLUME_GLIDE);
        samples[i] = (int16_t)lrintf(now->block[BLOCK - now->unread--] * now->gain * INT16_MAX);
    }
}
