/* Plays an evemu recording through the decoder, on whatever clock the caller keeps. */
#pragma once

#include "base/error.h"
#include "scene/input.h"

struct replay;

/* The first event happens at `start`. Events are marked as coming from `device`. */
struct replay *replay_open(const char *path, int device, usec start, struct input_sink sink,
                           struct error *err);
/* Delivers the events up to `now`. False once it has finished, with everything released. */
bool replay_advance(struct replay *replay, usec now);
void replay_close(struct replay *replay);
