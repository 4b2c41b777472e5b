/* A folder of plain tones to stand for the assets. */
#pragma once

#include <sndfile.h>
#include <stdio.h>
#include <sys/stat.h>

#include "audio/mixer.h"
#include "base/geometry.h"
#include "support/scratch.h"
#include "support/test.h"

struct tone {
    const char *name;
    double hertz, level, seconds;
    int rate, channels, encoding; /* 0 for 24 kHz, mono and 16 bits */
};

static inline struct scratch_path tone_path(const char *assets, const char *name)
{
    char file[64];

    snprintf(file, sizeof(file), "sounds/%s.wav", name);
    return scratch_join(assets, file);
}

static inline void write_tone(const char *assets, struct tone tone)
{
    SF_INFO format = { .samplerate = tone.rate ?: 24000,
                       .channels = tone.channels ?: 1,
                       .format = SF_FORMAT_WAV | (tone.encoding ?: SF_FORMAT_PCM_16) };
    size_t frames = lround(tone.seconds * format.samplerate);
    float *samples = allocate(frames + 1, format.channels * sizeof(float));
    SNDFILE *file = sf_open(tone_path(assets, tone.name).text, SFM_WRITE, &format);

    assert_non_null(file);
    for (size_t i = 0; i < frames; i++)
        for (int channel = 0; channel < format.channels; channel++)
            samples[i * format.channels + channel] =
                tone.level * sin(2 * M_PI * tone.hertz * i / format.samplerate);
    sf_writef_float(file, samples, frames);
    sf_close(file);
    free(samples);
}

/* Holds "beep", and the tunes "low" and "high", each a whole number of cycles. */
static inline struct scratch_path tone_assets(void)
{
    struct scratch_path assets = scratch_folder();

    assert_int_equal(mkdir(scratch_join(assets.text, "sounds").text, 0700), 0);
    write_tone(assets.text, (struct tone){ "beep", 500, 0.5, .seconds = 0.5 });
    write_tone(assets.text, (struct tone){ "low", 200, 0.5, .seconds = 0.13 });
    write_tone(assets.text, (struct tone){ "high", 300, 0.5, .seconds = 0.13 });
    return assets;
}
