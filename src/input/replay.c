#include "input/replay.h"

#include <stdlib.h>

#include "input/playback.h"
#include "input/recording.h"

struct replay {
    struct recording *recording;
    struct playback playback;
    size_t next;
    usec start, latest;
};

struct replay *replay_open(const char *path, int device, usec start, struct input_sink sink,
                           struct error *err)
{
    struct recording *recording = recording_read(path, err);

    if (!recording)
        return NULL;

    struct decoder_options options = { .device = device, .sink = sink };
    struct replay *replay = allocate(1, sizeof(*replay));

    replay->recording = recording;
    replay->playback.evdev = recording->evdev;
    replay->playback.decoder = decoder_create(recording->evdev, &options);
    replay->start = replay->latest = start;
    return replay;
}

bool replay_advance(struct replay *replay, usec now)
{
    for (; replay->next < replay->recording->count; replay->next++) {
        const struct input_event *recorded = &replay->recording->events[replay->next];
        usec time = replay->start + evdev_time(recorded);

        if (time > now)
            return true;

        struct input_event event =
            evdev_event(time, recorded->type, recorded->code, recorded->value);

        playback_feed(&replay->playback, &event);
        replay->latest = time;
    }
    decoder_release_all(replay->playback.decoder, replay->latest);
    return false;
}

void replay_close(struct replay *replay)
{
    if (!replay)
        return;
    decoder_destroy(replay->playback.decoder);
    recording_free(replay->recording);
    free(replay);
}
