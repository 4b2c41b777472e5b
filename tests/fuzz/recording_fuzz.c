/* The input is an evemu recording. One that is accepted is played to its end. */
#include "fuzz/fuzz.h"
#include "input/replay.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct fuzz_listener listener;
    struct error err = { "" };
    struct replay *replay = replay_open(fuzz_file(data, size), 1, 0, fuzz_sink(&listener), &err);

    if (!replay) {
        assert(*err.message);
        return 0;
    }
    assert(!replay_advance(replay, INT64_MAX));
    assert(listener.count == 0);
    replay_close(replay);
    return 0;
}
