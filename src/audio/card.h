/* An ALSA playback stream that is kept a few hundredths of a second ahead of the speaker. */
#pragma once

#include "audio/mixer.h"
#include "base/error.h"
#include "base/util.h"

struct card;

/* For a `device` of "": ALSA's default, or else the first card that plays. */
struct card *card_open(const char *device, struct error *err);
/* Accepts NULL. */
void card_close(struct card *card);

/* Its ALSA name and, for hardware, its maker's. */
const char *card_name(const struct card *card);

/* Sleeps until the card wants more, or for a twentieth of a second. */
void card_wait(struct card *card);

/*
 * Fills the buffer from the mixer without blocking, and rides out underruns
 * and suspends. False when the card has failed or has long taken nothing.
 */
bool card_feed(struct card *card, struct mixer *mixer, usec now, struct error *err);
