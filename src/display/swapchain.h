/*
 * Takes an output's buffers in turn, and knows what each holds and what is on
 * the screen, even after flips that were refused or never confirmed.
 */
#pragma once

#include "display/output.h"

struct swapchain {
    struct output *output;
    int back;              /* the buffer to paint next */
    int ages[MAX_BUFFERS]; /* as struct pixels counts them */
    int refusals;          /* in a row */
    bool flipping;         /* both buffers are the screen's */
    bool blank;            /* the last frame may not be on the screen */
};

enum { MAX_REFUSALS = 120 };

struct swapchain swapchain_start(struct output *output);

bool swapchain_acquire(const struct swapchain *chain, struct pixels *buffer);
/* False when the output is of no more use. */
bool swapchain_present(struct swapchain *chain, const struct damage_rects *damage,
                       struct error *err);
/* Ends the pending flip, which the driver `confirmed` or which was given up on. */
void swapchain_end_flip(struct swapchain *chain, bool confirmed);
/* Takes the buffers and the screen to hold nothing known. */
void swapchain_forget(struct swapchain *chain);
